discord-rules-option = Or all the rules in words, such as: 10 partners
