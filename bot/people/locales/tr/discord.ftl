discord-rules-option = Ya da bütün kuralları yazıyla gir, örneğin: 10 eşli
