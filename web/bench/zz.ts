import { askform, file, example, manyQuestions } from "../test/support/cli.ts";
import { launch, origin, publishPage, publish } from "./site.ts";
import { median } from "./figures.ts";
const b = await launch();
const mode = process.argv[2];
const init = `window.T={}; const m=(n)=>T[n]??=Math.round(performance.now());
const {compileStreaming:c,instantiate:i}=WebAssembly; const f=fetch; window.fetch=(...a)=>(m("fetch"),f(...a).then(r=>(m("head"),r)));
WebAssembly.compileStreaming=(r)=>(m("stream"),c(r).then(x=>(m("compiled"),x)));
WebAssembly.instantiate=(...a)=>i(...a).then(x=>(m("inst"),x));
const fe=Object.fromEntries; Object.fromEntries=(e)=>{m("ready"); return fe(e.map(([k,v])=>[k,(...a)=>{m(k+"0");const r=v(...a);m(k+"1");return r}]))};
const d=customElements.define; customElements.define=function(...a){m("define");d.apply(this,a);m("defined")};
window.done=new Promise(r=>{const a=Element.prototype.attachShadow;Element.prototype.attachShadow=function(o){const s=a.call(this,o);new MutationObserver(()=>s.querySelector("input")&&(m("radio"),r())).observe(s,{childList:true,subtree:true});return s}})`;
if (mode == "cold" || mode == "page") {
const url = mode=="page" ? publish("p.html", askform("render", file(example("intake")), "--to", "page")) : publishPage("l", askform("render", file(example("intake")), "--to", "widget", "--assets", origin));
const all = [];
for (let i=0;i<11;i++){ const p=await b.newPage(); await p.addInitScript(init); await p.goto(url,{waitUntil:"commit"}); await p.evaluate("done"); all.push(await p.evaluate("({nav:Math.round(performance.getEntriesByType('navigation')[0].responseStart),...T})")); await p.close(); }
console.log(Object.keys(all[1]).map(k=>k+" "+median(all.map(t=>t[k]))).join(", "));
} else {
const p=await b.newPage();
await p.addInitScript(`window.G=[];const fe=Object.fromEntries; Object.fromEntries=(e)=>fe(e.map(([k,v])=>[k,(...a)=>{const s=performance.now();const r=v(...a);G.push(performance.now()-s);return r}]));
window.A=[];window.B=[];window.C=[];addEventListener("keydown", () => (window.down = performance.now()), true);addEventListener("input", () => C.push(performance.now()-down), true);
  addEventListener("input", () => (A.push(performance.now()-down),document.body.offsetHeight, B.push(performance.now() - down)));`);
await p.goto(publishPage("t", askform("render", file(manyQuestions(+mode)), "--to", "widget", "--assets", origin)));
const el=p.locator("ask-form[data-engine=wasm]");
await el.evaluate((host)=>{for (const control of [...host.shadowRoot.querySelectorAll(".af-question [name]:not(.af-own)")].reverse()) { if (control.type == "radio" || control.type == "checkbox") control.checked = true; else control.value = control.type == "date" ? "2027-03-15" : "5"; }});
const c=await p.context().newCDPSession(p); await c.send("Profiler.enable"); await c.send("Profiler.start");
await el.locator("textarea").first().pressSequentially("word ".repeat(14), {delay:50});
const {profile}=await c.send("Profiler.stop");
const self={}; for(const n of profile.nodes){const k=n.callFrame.url.includes("wasm:")||n.callFrame.functionName.startsWith("$")||n.callFrame.functionName.startsWith("wasm-")?"wasm":n.callFrame.functionName+":"+n.callFrame.columnNumber; self[k]=(self[k]??0)+n.hitCount}
console.log(Object.entries(self).sort((a,b)=>b[1]-a[1]).slice(0,14).join(" | "));
for (const k of "CGAB"){const v=(await p.evaluate(k)).slice(2); console.log({C:"native",G:"go",A:"handlers",B:"layout"}[k], median(v).toFixed(1), v.sort((a,b)=>b-a).slice(0,5).map(Math.round).join())}
}
await b.close();
