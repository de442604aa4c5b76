// Whatever is imported from a file that tsconfig.json excludes has the type `any`.
declare module "*.js";
