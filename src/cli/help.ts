import { flagsOf, type Command } from './command.js';
import { formatTable } from './table.js';

function indented(rows: string[][]): string {
  return formatTable(rows).replace(/^/gm, '  ');
}

export function overview(commands: Record<string, Command>): string {
  return [
    'Usage: arcade-elements COMMAND [OPTIONS]',
    `Commands:\n${indented(Object.entries(commands).map(([name, { summary }]) => [name, summary]))}`,
    'Each command takes --help and --json, and reads the file - as standard input.\n' +
      'The exit code is 0 for yes, 1 for no, and 2 for bad input or usage.',
  ].join('\n\n');
}

export function usage(name: string, { operands }: Command): string {
  return `arcade-elements ${name} ${operands}`.trimEnd();
}

export function commandHelp(name: string, command: Command): string {
  const flags = Object.entries(flagsOf(command)).map(([flag, { short, value, help }]) => [
    `${short ? `-${short}, ` : ''}--${flag} ${value ?? ''}`,
    help,
  ]);
  return [
    `Usage: ${usage(name, command)} [OPTIONS]`,
    `${command.summary}.`,
    command.details,
    `Options:\n${indented(flags)}`,
    `Examples:\n${indented(command.examples.map((example) => [`arcade-elements ${name} ${example}`]))}`,
  ].join('\n\n');
}
