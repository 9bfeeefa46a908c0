/** For each language, the address of a font that holds only its name. web/name-fonts.ts makes them. */
declare module 'virtual:name-fonts' {
  const addresses: Record<string, string>;
  export default addresses;
}
