/** A number from 0 to 1 that looks random, but is the same each time that the same thing is drawn. */
export function scatter(index: number, salt: number): number {
  const wave = Math.sin(index * 127.1 + salt * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}
