/** A frame inside another site may be refused storage. The page then remembers only until it is closed. */

/** @param {() => Storage} storage */
function remembering(storage) {
  /** @type {Map<string, string | null>} */
  const refused = new Map();
  return {
    /** @param {string} key */
    get(key) {
      try {
        return refused.get(key) ?? storage().getItem(`okey-${key}`);
      } catch {
        return null;
      }
    },
    /** @param {string} key @param {string | null} value */
    set(key, value) {
      try {
        if (value === null) storage().removeItem(`okey-${key}`);
        else storage().setItem(`okey-${key}`, value);
      } catch {
        refused.set(key, value);
      }
    },
  };
}

export const preferences = remembering(() => localStorage);
export const thisTab = remembering(() => sessionStorage);
