const reporters = new WeakMap();
export const reportWith = (runtime, lines) => void reporters.set(runtime, lines);
export const phoneStatus = (runtime) => reporters.get(runtime)?.() ?? [];
