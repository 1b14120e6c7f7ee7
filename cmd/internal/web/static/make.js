export function show() {}
export function leave() {}
