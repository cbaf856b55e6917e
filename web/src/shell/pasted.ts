const PUNCTUATION =
  /([.,;:!?)\]>'"。，、；：！？）」』】…]|%22|%27|%29|%3E|%E3%80%..|%EF%BC%..)+$/i;

/** A chat may take the sentence's full stop or bracket for the end of a link. */
export const withoutPunctuation = (end: string): string => end.replace(PUNCTUATION, "");
