hand-over = Bu el bitti.
not-your-turn = Sıra henüz sende değil.
take-first = Önce taş çek ya da yandan al.
already-taken = Taşını aldın. Şimdi bir taş at.
not-in-rack = O taş artık ıstakanda değil.
no-finish = Elin henüz bitmiyor.
cannot-show = Şu an gösterge yapılamaz.
cannot-pass = Pas geçilecek bir şey yok.
finish-or-pass = Ortada taş kalmadı: bit ya da pas geç.

no-table = O masa kapandı. Yenisi için: /okey başlat
stale = Bu düğme eskidi; hiçbir şey değişmedi.
time-ran-out = Süren doldu; bu hamleyi bilgisayar yapıyor.
not-seated = Burada bir masada oturmuyorsun. Masa açmak için: /okey başlat
already-seated = Zaten masadasın.
seated-elsewhere = Zaten bir masadasın. Görmek için /okey ıstaka, kalkmak için /okey ayrıl yaz.
table-full = Bu masa dolu. Oyun başlayınca /okey başlat ile yenisini açabilirsin.
side-full = O takım dolu. Diğerini dene.
already-started = Bu maç başladı. Yeni masa için: /okey başlat
host-only = Bunu yalnızca masa sahibi yapabilir.
too-few-seats = Masada bundan daha çok kişi oturuyor.
cannot-stop = Masayı yalnızca sahibi, bir yönetici ya da oyuncuların çoğunluğu kapatabilir.
parked = Bu oyun seni bekliyor. Dönmek için: /okey başlat

anonymous = Anonim yöneticiler ve kanallar masaya oturamaz. Oynamak için kendi adınla yaz.
slow-down = Biraz yavaş. Bir dakika sonra yeniden dene.
too-soon = Çift dokundun galiba. Eminsen bir kez daha dokun.
group-full = Bu grupta başka masaya yer yok. Lütfen birinin bitmesini bekle.
house-full = Şu an bütün masalar dolu. Lütfen birkaç dakika sonra yeniden dene.
no-table-here = Burada masa yok. Açmak için: /okey başlat
code-in-private = Davet kodunu başkası görmesin diye bana özelden yaz.
code-wanted = Masa sahibinin verdiği kodu da ekle: /okey katıl ABCD-2345
code-wrong = Bu kodla açık bir masa yok. Masa başlayınca ya da kapanınca kod geçersiz olur.
code-tries = Çok fazla yanlış kod denedin. On dakika sonra yeniden dene.
rematch-lapsed = O maç biteli epey oldu. Gruptaki Rövanş düğmesine dokun ya da /okey başlat yaz.
language-locked = Masa açıkken dili yalnızca oyuncular ve yöneticiler değiştirebilir.
groups-only = Sıralama gruplarda tutulur. Burada şunu dene: /okey istatistik

not-saved = Kaydedemedim; hiçbir şey değişmedi. Birazdan yeniden dene.
went-wrong = Kusura bakma, bir şeyler ters gitti. Yeniden dener misin?

misread-code = Davet kodu ABCD-2345 gibi sekiz harf ve rakamdan oluşur; içinde 0, 1, I, L, O bulunmaz.
