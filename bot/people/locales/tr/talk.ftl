talk-title = Masaya laf at
key-mute = 🔇 Lafları gizle
key-unmute = 🔊 Lafları göster

talk-tea = Çaylar benden
talk-come-on = Hadi ama
talk-well-played = Eline sağlık
talk-good-luck = Bol şans
talk-hurry = Sabah oldu
talk-sorry = Kusura bakma
talk-thanks = Eyvallah
talk-no-luck = Şansıma küs
talk-lucky = Ballısın
talk-who-shuffled = Kim karıştırdı?
talk-not-over = Daha bitmedi
talk-one-more = Bir el daha?
