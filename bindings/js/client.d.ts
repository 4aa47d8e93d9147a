// What TypeScript knows of a shader until the Vite plugin has written that shader's own types.

declare module "*.wgsl" {
  const code: string;
  export default code;
}

declare module "*.wesl" {
  const code: string;
  export default code;
}
