// A mock of the show_widget shell, written from descriptions of the real one:
// its policy, its control styles, innerHTML injection, and both script orders.

export const policies = {
  /** Claude's, where the assets' origin stands in for the CDNs. */
  claude: (cdn) =>
    `default-src 'none'; script-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data: ${cdn}; connect-src 'self' ${cdn}; ` +
    `style-src 'self' 'unsafe-inline' ${cdn}; img-src 'self' data: blob:; base-uri 'self'; form-action 'self'`,
  /** Scripts may load, but WebAssembly may not compile. */
  noWasm: (cdn) => `default-src 'none'; script-src 'unsafe-inline' ${cdn}; connect-src ${cdn}; style-src 'unsafe-inline'`,
  /** Scripts may load, but nothing may be fetched, and so no module preloaded. */
  noFetch: (cdn) => `default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' ${cdn}; style-src 'unsafe-inline'`,
  none: () => "",
  strict: () => "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'",
  strictWithImages: () => `${policies.strict()}; img-src data:`,
};

const variables = (pairs) =>
  Object.entries(pairs)
    .map(([name, [light, dark]]) => `--${name}:light-dark(${light},${dark});`)
    .join("");

export const themes = {
  none: "",
  /** Dark, whatever the system's scheme, with nothing else set. */
  bare: "color-scheme:normal;background:#262624;--color-background-primary:#262624;--color-text-primary:#faf9f5;",
  newer:
    variables({
      "surface-2": ["#ffffff", "#1a1a19"],
      "text-primary": ["#0b0b0b", "#f0efec"],
      "text-accent": ["#184f95", "#6da7ec"],
      "text-danger": ["#8e2626", "#ec7e7e"],
      "text-success": ["#006300", "#0ca30c"],
      "text-warning": ["#734500", "#db9300"],
    }) + "--p:red;--s:red;--t:red;--b:red;",
  older: variables({
    "color-background-primary": ["#ffffff", "#30302e"],
    "color-text-primary": ["#141413", "#faf9f5"],
    "color-text-info": ["#3266ad", "#80aadd"],
    "color-text-danger": ["#7f2c28", "#ee8884"],
    "color-text-success": ["#265b19", "#7ab948"],
    "color-text-warning": ["#5a4815", "#d1a041"],
  }),
};

export const shell = (theme) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>Shell</title>
<style>
  :root { color-scheme: light dark; ${themes[theme]} }
  * { margin: 0; padding: 0; }
  #vis-container { overflow: hidden; }
  :is(#a#a, button) { all: unset; background: magenta !important; height: 60px; }
  :is(#a#a, input, select, textarea) { width: 100%; height: 36px; outline: none; }
  #composer { height: 30px; box-sizing: border-box; }
</style>
<body><div id="menu">menu</div><div id="vis-container"></div><input id="composer" aria-label="Message">
<script>
  window.app = { owner: "shell" };
  window.onclick = function shellClick() {};
  window.sent = [];
  window.events = [];
  window.violations = [];
  window.sendPrompt = (text) => void sent.push({ text, activated: navigator.userActivation.isActive });
  document.addEventListener("askform:response", (event) => events.push(event.detail));
  document.addEventListener("securitypolicyviolation", (event) => violations.push(event.violatedDirective));

  // Shows what has been typed so far, without its scripts. A node that has not changed stays.
  window.stream = (code) => {
    const container = document.getElementById("vis-container");
    const typed = document.createElement("template");
    typed.innerHTML = code.replace(/<script[^]*?(<\\/script>|$)/g, "");
    const [nodes, shown] = [[...typed.content.childNodes], [...container.childNodes]];
    nodes.forEach((node, i) => {
      if (!shown[i]) container.append(node);
      else if (!shown[i].isEqualNode(node)) shown[i].replaceWith(node);
    });
    for (const node of shown.slice(nodes.length)) node.remove();
  };

  window.inject = async (code, order) => {
    const container = document.getElementById("vis-container");
    stream(code);
    container.innerHTML = code;
    const scripts = [...container.querySelectorAll("script")];
    if (order == "newer") scripts.sort((a, b) => !!b.src - !!a.src);
    for (const old of scripts) {
      const script = document.createElement("script");
      const loaded = old.src && new Promise((done) => (script.onload = script.onerror = done));
      for (const { name, value } of old.attributes) script.setAttribute(name, value);
      script.textContent = old.textContent;
      if (order == "newer") container.append(script);
      else old.replaceWith(script);
      await loaded;
    }
    dispatchEvent(new Event("viz:complete"));
  };
</script>`;
