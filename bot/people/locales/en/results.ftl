key-previous-page = ◀ Previous
key-next-page = Next ▶
