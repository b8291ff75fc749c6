// The npm package's types for JSX: they catch misuse, and what they allow works.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { buildSync } from "esbuild";

import { newPage } from "./support/browser.ts";
import { repository, scratch } from "./support/cli.ts";
import { assets, widget } from "./support/host.ts";

const project = join(scratch, "jsx");
mkdirSync(join(project, "node_modules"), { recursive: true });
cpSync(join(repository, "web/npm"), join(project, "node_modules/askform"), { recursive: true });
for (const name of ["@types", "preact", "react", "react-dom"]) symlinkSync(join(repository, "web/node_modules", name), join(project, "node_modules", name));

const frameworks = {
  react: { hooks: "react", start: 'import { createRoot } from "react-dom/client"; createRoot(document.body).render(<Question />);' },
  preact: { hooks: "preact/hooks", start: 'import { render } from "preact"; render(<Question />, document.body);' },
};

for (const [name, { hooks }] of Object.entries(frameworks)) {
  writeFileSync(join(project, `${name}.tsx`), `/** @jsxImportSource ${name} */
    import type {} from "askform/${name}";
    import { useState } from "${hooks}";
    const form = { title: "Release", fields: [{ id: "go", type: "boolean", text: "Ship it?" }] };
    export function Question() {
      const [reply, setReply] = useState<string>();
      return <ask-form id="q" ref={(element) => void element?.dataset.state} data-form={JSON.stringify(form)} data-answers={reply} onaskform:response={(event) => setReply(event.detail.text)} />;
    }
    // @ts-expect-error The form is text.
    export const asObject = () => <ask-form data-form={form} />;
    // @ts-expect-error It needs a form.
    export const empty = () => <ask-form />;`);
}

test("the declarations fit React and Preact, and catch misuse", () => {
  const flags = ["--strict", "--noEmit", "--skipDefaultLibCheck", "--target", "es2022", "--module", "preserve", "--jsx", "react-jsx"];
  const { stdout, status } = spawnSync(process.execPath, [join(repository, "web/node_modules/typescript/bin/tsc"), ...flags, "react.tsx", "preact.tsx"], { cwd: project, encoding: "utf8" });
  assert.deepEqual([stdout, status], ["", 0]);
});

for (const [name, { start }] of Object.entries(frameworks)) {
  test(`${name} hears the reply, and hands it back as a record`, async (t) => {
    const stdin = { contents: `import { Question } from "./${name}.tsx"; ${start}`, loader: "tsx", resolveDir: project };
    const [script] = buildSync({ stdin, bundle: true, write: false, jsx: "automatic", jsxImportSource: name, define: { "process.env.NODE_ENV": '"production"' } }).outputFiles;
    const page = await newPage(t);
    await page.addScriptTag({ url: `${assets}/askform.js` });
    await page.addScriptTag({ content: script.text });
    const form = widget(page, page);
    await form.radio("No").check();
    await form.submit();
    await page.locator("ask-form[data-answers*='\"go\":\"No\"'][data-state=answered]").waitFor();
    assert.match(await form.text(), /Answered.*\(\*\) No/s);
  });
}
