key-previous-page = ◀ Önceki
key-next-page = Sonraki ▶
