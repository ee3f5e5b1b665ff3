talk-title = Masaya laf at
key-mute = 🔇 Lafları gizle
key-unmute = 🔊 Lafları göster
talk-muted = Laflar ve tepkiler sana gösterilmeyecek.
talk-unmuted = Lafları ve tepkileri yeniden göreceksin.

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

player-computer = Bu koltukta bilgisayar oynuyor.
player-new = Henüz ikiniz için de sayılan bir maç yok.
player-against = Karşılıklı maçlarınız: { $ahead } kez önde, { $behind } kez geride, { $level } kez berabere bitirdin.
player-together = Eşli oynadığınız { $played } maçta { $won } galibiyetiniz var.

reaction-tea = Çay
reaction-clap = Helal
reaction-laugh = Haha
reaction-wow = Vay
reaction-sad = Tüh
reaction-rose = Gül
reaction-sent = { $sender } gönderdi, { $to } için: { $what }
reaction-too-soon = Yenisini göndermek için birkaç saniye bekle.
