/** The scripts are typed against the web of August 2022. What is newer may be missing, and must be used with `?.`. */

interface Navigator {
  readonly userActivation?: { hasBeenActive: boolean };
  readonly wakeLock?: { request(): Promise<unknown> };
}
