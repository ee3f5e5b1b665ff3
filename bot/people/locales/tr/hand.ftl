turn-of = { $name } oynuyor
paused = Biri dönene kadar oyun duruyor.
paused-rack = Oyun duruyor. Devam etmek için herhangi bir düğmeye dokun.
on-autopilot = Yerine bilgisayar oynuyor. Dönmek için herhangi bir düğmeye dokun.
timed-out = ⌛ Süren doldu; o hamleyi bilgisayar yaptı.
group-shut = Gruba yazamıyorum; maç buradan sürüyor.
no-pictures = 🚫 Buraya resim gönderemiyorum. Bir yönetici izinlerimden açabilir.
cannot-reach = ⏳ { $name }: sana ulaşamıyorum. Özel sohbeti açıp BAŞLAT'a bas.
nudge = sıra sende!
status = { $hand }. el · okey { $okey } · ortada { $stock } taş
fingerprint = 🔒 Dağıtım mührü:
time-left = ⏱ { $seconds } sn

do-take = Sıra sende: taş çek ya da { $tile } al.
do-discard = Şimdi atacağın taşa dokun.
do-first = Sen başlıyorsun: atacağın taşa dokun.
do-finish = Elin bitiyor: { $points } puan!
do-last-chance = Ortada taş kalmadı ama { $tile } ile bitiyorsun: { $points } puan!
ask-pass-up-finish = { $points } puanla bitebilirsin. Bitmeden devam mı?
ask-discard-okey = Bu taş okey 🃏. Gerçekten atılsın mı?
ask-forfeit-show = Hâlâ gösterge yapabilirsin (diğerlerine −{ $points }). Yapmadan devam mı?
ask-leave = Masadan kalkıyor musun? Yerine bilgisayar oynar; dönmezsen sonuncu sayılırsın.
ask-leave-solo = Kalkıyor musun? Bu oyun biter ve sonuncu sayılırsın.
answer-below = Emin misin? Taşların altından yanıtla.
about-okey = Bu elde okey { $tile }. Her taşın yerine geçer; ıstakanda 🃏 olarak görünür.
pick-a-tile = Atmak istediğin taşa dokun.
your-turn = Sıra sende.

did-draw = çekti
did-take = { $tile } aldı
did-discard = { $tile } attı
did-show = gösterge yaptı (diğerlerine −{ $points })
did-finish = bitti
did-pass = pas geçti

key-draw = Taş çek
key-take = { $tile } al
key-show = Gösterge
key-finish = Bit · { $points } puan
key-pass = Pas
key-pick = 👇 Taş at
key-wait = ⏳ Bekle
key-im-back = Döndüm
key-okey-is = Okey: { $tile }
key-sort = Diz
key-hint = İpucu
key-more = Diğer
key-back = Geri
key-my-rack = Istakam
key-no = Hayır
key-yes-draw = Evet, çek
key-yes-take = Evet, al
key-yes-discard = Evet, at
key-yes-pass = Evet, pas
key-yes-leave = Evet, kalk
key-continue = Devam
key-rematch = Rövanş

sorted-melds = Seri dizildi
sorted-pairs = Çift dizildi
sorted-colour = Renge göre dizildi
sorted-number = Sayıya göre dizildi

caption-stock = Deste
caption-indicator = Gösterge
caption-okey = Okey
discards-title = Atılan taşlar
alt-rack = Istakan: { $tiles }.
alt-table = Gösterge { $indicator }, ortada { $stock } taş. Son atılanlar: { $discards }.
alt-finish = Biten el: { $tiles }; ortaya atılan taş { $aside }.

hint-draw = 💡 Ortadan çek.
hint-take = 💡 { $tile } al.
hint-discard = 💡 { $tile } at.
hint-finish = 💡 Bit!
hint-show = 💡 Gösterge yap: diğerlerinden puan düşer, taş sende kalır.
hint-pass = 💡 Pas geç.
hint-complete = Elin tamam; okeye dön, okey atarak bitmek daha çok puan.
hint-why = { $kind ->
    [pairs] Çiftten
   *[melds] Perden
} bitmene { $lacking } taş kaldı. { $unseen ->
    [0] Artık yalnızca okey işine yarar.
   *[other] İşine yarayanlar: { $tiles } ({ $unseen } tanesi henüz görünmedi).
}
hint-later = İpucu, sıra sana gelince.

tip-take = 🎓 Ortadan çek ya da işine yarıyorsa solundakinin attığı taşı al.
tip-discard = 🎓 En az işine yarayan taşı atarak sıranı bitir.
tip-show = 🎓 Göstergenin eşi sende. İlk hamlenden önce göster, diğerlerinden puan düşsün.
tip-goal = 🎓 14 taşın hepsini per yap: 🔷2 🔷3 🔷4 ya da ❤️7 🟡7 ⬛7. Bit düğmesi kendiliğinden çıkar.
tip-okey = 🎓 Okey 🃏 her taşın yerine geçer. Sakın atma.
tip-sort = 🎓 Istakan kendiliğinden dizilir. Diz düğmesi başka dizilişleri dener.
tip-false-okey = 🎓 Yıldızlı taş sahte okeydir: joker değildir, okeyin rengi ve sayısıyla oynanır.
tip-pairs = 🎓 Yedi çiftle de bitilir; puanı iki katıdır.
tip-hint = 🎓 Kararsız mısın? İpucu iyi bir hamleyi nedeniyle birlikte gösterir.

hand-won = { $name } bitti!
hand-you-won = El senin!
hand-void = El berabere
hand-stock-gone = Ortada taş kalmadı
hand-too-long = 200 hamle oynandı
hand-cut-short = Maç bu elin ortasında bitti
how-melds = Perden
how-melds-okey = Okey atarak
how-pairs = Çiftten
how-pairs-okey = Çiftten, okey atarak
cost-others = diğerlerinden { $points } düşer
cost-team = rakip takımdan { $points } düşer
next-hand-in = Herkes Devam'a dokununca ya da { $seconds } sn sonra yeni el dağıtılır.
next-hand-waiting = Diğerleri bekleniyor…
check-deal = Dağıtımı doğrula:

standings-title = Maç sonucu
heading-points = Puan
hands-played = { $count } el
match-you-won = 🏆 Maçı kazandın!
match-won = 🏆 Maçı { $names } kazandı!
match-stopped = Maç durduruldu.
match-deserted = Herkes masadan kalktı.
match-idle = Kimse dönmediği için maç kapatıldı.
