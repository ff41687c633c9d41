// Holds what localStorage has no room for. IndexedDB has far more, but answers only later.

interface Spilled {
  key: string[];
  value: unknown;
}

const table = "drafts";
let opening: Promise<IDBDatabase> | undefined;

function open(): Promise<IDBDatabase> {
  return (opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("duipai");
    request.addEventListener("upgradeneeded", () => request.result.createObjectStore(table));
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(new Error("IndexedDB is closed to this page")));
  }));
}

/** Gives undefined if the browser refuses. */
async function transact<T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => IDBRequest<T>): Promise<{ result: T } | undefined> {
  try {
    const transaction = (await open()).transaction(table, mode);
    const request = work(transaction.objectStore(table));
    return await new Promise((resolve) => {
      transaction.addEventListener("complete", () => resolve({ result: request.result }));
      transaction.addEventListener("abort", () => resolve(undefined));
    });
  } catch {
    return undefined;
  }
}

/** Stores a value, or forgets it if it is null. Reports whether that worked. */
export async function spill(key: string[], value: unknown): Promise<boolean> {
  const done = value === null ? transact("readwrite", (store) => store.delete(key)) : transact("readwrite", (store) => store.put({ key, value }, key));
  return (await done) !== undefined;
}

/** Returns all that is stored under keys that start with prefix. */
export async function spilled(prefix: string[]): Promise<Spilled[]> {
  // An array sorts after every string.
  const found = await transact("readonly", (store) => store.getAll(IDBKeyRange.bound(prefix, [...prefix, []])) as IDBRequest<Spilled[]>);
  return found?.result ?? [];
}
