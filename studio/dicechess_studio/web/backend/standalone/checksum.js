// Tells whether a stored file has been damaged, which could give wrong answers.
// Every visit checks 37 MB, so SHA-256 is too slow, and a site on plain http does not have it.

const WORDS_AT_A_TIME = 16_384; // a browser optimises a function sooner than a long loop

/** Fletcher's two sums, of 32-bit words. @param {ArrayBuffer} buffer */
export function checksum(buffer) {
  const words = new Int32Array(buffer, 0, buffer.byteLength >> 2);
  const sums = new Int32Array(2);
  for (let at = 0; at < words.length; at += WORDS_AT_A_TIME)
    addTo(sums, words.subarray(at, at + WORDS_AT_A_TIME));
  return [buffer.byteLength, ...sums, ...new Uint8Array(buffer, words.byteLength)].join(" ");
}

/** @param {Int32Array} sums @param {Int32Array} words */
function addTo(sums, words) {
  let [sum, sumOfSums] = [sums[0], sums[1]];
  for (let at = 0; at < words.length; at++) {
    sum = (sum + words[at]) | 0;
    sumOfSums = (sumOfSums + sum) | 0;
  }
  sums.set([sum, sumOfSums]);
}
