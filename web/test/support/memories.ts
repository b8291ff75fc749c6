// Sees how much WebAssembly memory a page keeps alive.

export async function watchMemories(page) {
  await page.addInitScript(`{
    window.memories = [];
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      memories.push(new WeakRef(instance.exports.mem));
      return instance;
    };
  }`);
  const tab = await page.context().newCDPSession(page);
  return {
    async bytes() {
      await tab.send("HeapProfiler.collectGarbage");
      return page.evaluate("memories.reduce((sum, memory) => sum + (memory.deref()?.buffer.byteLength ?? 0), 0)");
    },
  };
}
