import type { CloseCode } from 'arcade-elements/rooms';

/** Why a client is dropped. The client is told the code and the message. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: CloseCode;

  constructor(code: CloseCode, message: string) {
    super(message);
    this.code = code;
  }
}
