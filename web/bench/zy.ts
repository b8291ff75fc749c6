import { askform, file, example } from "../test/support/cli.ts";
import { launch, origin, publishPage } from "./site.ts";
const b = await launch();
const url = publishPage("l", askform("render", file(example("intake")), "--to", "widget", "--assets", origin));
for (let i=0;i<2;i++){ const p=await b.newPage(); await b.startTracing(p,{categories:["v8.wasm","disabled-by-default-v8.wasm.detailed","devtools.timeline","v8"]});
await p.goto(url); await p.locator("input").first().waitFor(); const ev=JSON.parse((await b.stopTracing()).toString()).traceEvents; const s={};
for(const e of ev) if(e.dur){const k=e.name+(e.pid==e.tid?"":" bg"); s[k]??=[0,0]; s[k][0]+=e.dur/1000; s[k][1]++}
if(i){console.log(Object.entries(s).sort((a,b)=>b[1][0]-a[1][0]).slice(0,22).map(([k,[d,n]])=>k+" "+Math.round(d)+" x"+n).join("\n"));
console.log(ev.filter(e=>/CompileLazy|CompileBaseline/.test(e.name)&&e.dur).sort((a,b)=>b.dur-a.dur).slice(0,10).map(e=>e.name+e.dur+JSON.stringify(e.args)))}
await p.close();}
await b.close();
