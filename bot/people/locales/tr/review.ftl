review-tiles-lucky = Taşlar: şanslıydın ({ $luck }).
review-tiles-unlucky = Taşlar: şanssızdın ({ $luck }).
review-tiles-even = Taşlar: ne iyi ne kötü ({ $luck }).
review-cost = Hamlelerin { $loss } puan kaybettirdi.
review-cost-nothing = Hamlelerin puan kaybettirmedi.

review-no-turns = Bu elde kendin hiç oynamadın; değerlendirilecek hamlen yok.
review-well-played = İyi oynadın: hakem hata bulamadı.
review-small-losses = Belirgin bir hatan yok; yalnızca küçük farklar birikmiş.
review-matter-of-judgement = Hakem yer yer başka türlü oynardı ama nedeni taş sayarak gösterilemiyor.
review-moments = Yeniden bakmaya değer { $count } hamle:
review-caveat = Sayılar, rakiplerin ortalamasına göre kazanılan ya da kaybedilen puandır. Hakem, zor seviyedeki bilgisayardır: yalnızca senin görebildiğini görür ve yanılabilir.

review-file-hand = { $rules }. Gösterge { $indicator }, okey { $okey }.
review-file-not-over = El bitmemiş; oynanan kısmı analiz edildi.
review-file-seat = { $number }. oyuncu
review-file-line = { $title } ({ $line }. satır)
review-file-rack = Istaka: { $tiles }
review-file-working = { $number }. el analiz ediliyor
review-file-done = { $count } el analiz edildi

review-moment = { $turn }. tur · { $loss } puan kayıp
review-played = Senin hamlen: { $moves }
review-better = Daha iyisi: { $moves }
review-move-draw = ortadan çekmek
review-move-take = yandan { $tiles } almak
review-move-discard = { $tiles } atmak
review-move-finish = { $tiles } atıp bitmek
review-move-show = önce gösterge yapmak
review-move-pass = pas geçmek
review-move-lay = { $tiles } indirmek
review-move-add = { $tiles } işlemek
review-move-swap = { $tiles } verip okeyi almak

review-tiles = Yani: { $tiles }
review-extra-tiles = Vazgeçtiklerin: { $tiles }
review-with-pairs = Bu hesaba çiftten bitmek de dahil.
review-doubled = Çift açanın elinde kalan sayılar iki kat sayılır.
review-why-show = Göstergenin eşi sendeydi. Gösterseydin rakiplerinden { $better } puan düşerdi.
review-why-finish = Bitebilirdin.
review-why-finish-more = { $instead } atıp bitmek { $better } puandı; sen { $yours } puanla bittin.
review-why-play-on = Okey atmak daha çok puan. Okey dışında, çıkmamış { $better } taş sana okey attırırdı.
review-why-offer-finishes = { $offer } alsaydın bitebilirdin.
review-why-offer-okey = { $offer } okeydi; her taşın yerine geçer.
review-why-offer-closer = { $offer } alsaydın bitmene { $yours } değil, { $better } taş kalırdı.
review-why-offer-wider = { $offer } alsaydın, okey dışında, çıkmamış { $better } taş işine yarardı; almayınca bu sayı { $yours }.
review-why-offer-idle = { $offer } seni bitmeye yaklaştırmadı. Okey dışında, çıkmamış { $better } taş yaklaştırırdı.
review-why-okey = { $discarded } okeydi. Atınca bitmene { $yours } taş kaldı; tutsaydın { $better ->
    [0] elin hazırdı
   *[other] { $better } kalırdı
}.
review-why-farther = { $discarded } elinde kalsaydı { $better ->
    [0] elin hazırdı; atınca bitmene { $yours } taş kaldı
   *[other] bitmene { $better } taş kalırdı; atınca { $yours } kaldı
}.
review-why-waits = { $discarded } elinde kalsaydı, okey dışında, çıkmamış { $better } taşla biterdin; atınca bu sayı { $yours } oldu.
review-why-outs = { $discarded } elinde kalsaydı, okey dışında, çıkmamış { $better } taş işine yarardı; atınca bu sayı { $yours } oldu.

review-why-finish-doubled = Öyle bitseydin puanlar × { $better } olurdu; seninki × { $yours } oldu.
review-why-offer-opens = { $offer } alsaydın { $better } ile açabilirdin. Onsuz perlerin { $yours } ediyordu.
review-why-offer-pairs = { $offer } alsaydın { $better } çift açabilirdin. Onsuz { $yours } çiftin vardı.
review-why-offer-lays = { $offer } alsaydın sıranın sonunda elinde { $better } taş kalabilirdi. Ortadan boş taş gelince { $yours } kalır.
review-why-offer-single = { $offer } yanında başka bir taşını yere indirmedi. Okey dışında, görünmeyen { $better } taş indirirdi.
review-why-offer-only-pairs = { $offer } ile ancak çift açabiliyordun; çift açınca elinde kalanlar iki kat sayılır. Perlerin { $better } ediyordu.
review-why-okey-penalty = { $discarded } okeydi; okey atmanın cezası { $better }.
review-why-playable = { $discarded } işlekti: yerdeki { $better } numaralı pere işleniyordu. Atmanın cezası 101.
review-why-open-melds = { $better } ile açabilirdin. El bittiğinde açmamış olan 202 yer.
review-why-open-pairs = { $better } çift açabilirdin. El bittiğinde açmamış olan 202 yer.
review-why-pairs-early = Çift açınca elinde kalanlar iki kat sayılır: { $yours } sayı. Perlerin { $better } ediyordu, beklemeye de vakit vardı.
review-why-pairs-dear = Çift açınca elinde kalanlar iki kat sayılır: { $yours } sayı. Açmamanın cezası ise { $better }.
review-why-fine = Öyle oynasaydın rakiplerin { $better } ceza yerdi; senin hamlenle { $yours } yediler.
review-why-keep-okey = Öyle oynasaydın elinde { $better ->
    [one] yalnızca okey
   *[other] okeyle birlikte { $better } taş
} kalırdı. Okey, gelecek her taşa uyar; okey atarak bitince de puanlar katlanır.
review-why-left = Öyle oynasaydın elinde { $better } sayı kalırdı; senin hamlenle { $yours } kaldı.
review-why-left-okey = Elde kalan okey 101 sayılır. Öyle oynasaydın elinde { $better } sayı kalırdı; senin hamlenle { $yours } kaldı.
review-why-tiles-left = Öyle oynasaydın elinde { $better } taş kalırdı; senin hamlenle { $yours } kaldı.
review-why-fitting = Öyle oynasaydın, okey dışında, görünmeyen { $better } taş elindekileri yere koymana yarardı; senin hamlenle bu sayı { $yours } oldu.
review-why-openers = { $discarded } elinde kalsaydı, okey dışında, görünmeyen { $better } taş elini açtırırdı; atınca bu sayı { $yours } oldu.
review-why-melds = { $discarded } elinde kalsaydı perlerin { $better } ederdi; atınca { $yours } etti.
review-why-pairs = { $discarded } elinde kalsaydı { $better } çiftin olurdu; atınca { $yours } kaldı.
review-why-builds = { $coming } gelseydi perlerin { $discarded } ile { $better }, onsuz { $yours } ederdi.
review-why-gift-fine = Sağındaki henüz açmamıştı. { $discarded } ile açarsa cezan { $yours } (çiftte iki katı); { $instead } ile açsaydı { $better } olurdu.
review-why-gift = Sağındaki henüz açmamıştı; büyük taşla açması daha olası. Attığın taş { $yours }, öteki { $better } sayı.
