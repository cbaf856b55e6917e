export interface Emblem {
  /** The colour of the machine's housing. */
  tint: string;
  /** Path data in a 24 by 24 box, filled (even-odd) with ink. */
  ink: string;
  /** Path data filled (even-odd) with white, under the ink. */
  light?: string;
}
