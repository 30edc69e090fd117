export const escape = (text) => String(text).replace(/[&<>"]/g, (found) => `&#${found.charCodeAt(0)};`);

/** A page of the demo around the HTML of its `<main>`. */
export const page = (title, main) => `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${escape(title)} · arcade-elements</title>
    <link rel="icon" href="/demo/icon.svg" />
    <link rel="stylesheet" href="/demo/styles/site.css" />
    <link rel="stylesheet" href="/demo/styles/manual.css" />
    <script type="module" src="/demo/scripts/site.js"></script>
    <script type="module" src="/demo/scripts/manual.js"></script>
  </head>
  <body>
    <header></header>
    <main>${main}</main>
    <footer></footer>
  </body>
</html>`;
