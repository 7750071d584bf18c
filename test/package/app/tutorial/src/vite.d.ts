// What Vite's template gets from "vite/client".
declare module '*?url' {
  const url: string;
  export default url;
}
