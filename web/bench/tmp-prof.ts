import { readFileSync } from "node:fs";
import { launch, publish } from "./site.ts";
const html=readFileSync(process.argv[2],"utf8"), url=publish("p.html",html), b=await launch(), S={}; const N=9;
for(let i=0;i<N;i++){const p=await b.newPage();const s=await p.context().newCDPSession(p);await p.goto(publish("e.html","<p>"));await s.send("Profiler.enable");await s.send("Profiler.setSamplingInterval",{interval:200});await s.send("Profiler.start");
await p.goto(url);const {profile}=await s.send("Profiler.stop");
for(const n of profile.nodes){const f=n.callFrame;if(f.url.startsWith("wasm"))continue;const k=f.functionName+" "+(f.lineNumber>=0?html.split("\n")[f.lineNumber]?.substr(f.columnNumber,90):"");((S[k]??=Array(N).fill(0))[i]+=n.hitCount)}await p.close()}
for(const [k,v] of Object.entries(S).map(([k,v])=>[k,v.sort((a,b)=>a-b)[3]]).sort((a,b)=>b[1]-a[1]).slice(0,22))console.log(v,k);await b.close();
