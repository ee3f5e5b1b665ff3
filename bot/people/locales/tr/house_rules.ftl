rule-game-classic = düz okey
rule-game-101 = 101 Okey
rule-points = { $points } puan
rule-hands = { $hands } el
rule-single = tek el
rule-partners = eşli
rule-clock = süre { $seconds } sn
rule-no-clock = süresiz
rule-indicator = göstergeli
rule-no-indicator = göstergesiz
rule-coloured = renkli
rule-wholehand = tam renkli
rule-stacked = katlamalı
rule-rising = katlamalı
rule-feeding = açtırma cezalı
rule-okey_fine = okey cezalı
rule-two_a_side = işleme sınırlı
rule-no-playoff = uzatmasız
rule-level-easy = kolay bilgisayar
rule-level-normal = normal bilgisayar
rule-level-hard = zor bilgisayar
rule-no-hints = ipucu yok

settings-title = Masa kuralları
settings-next = Bu sohbette açılacak bir sonraki masada geçerli olur.
settings-1-title = Maç
settings-1-legend =
    6, 10, 20 ya da 30'dan düşerek biri sıfırlanana kadar oynayın ya da kaç el oynanacağını seçin.
    Eşli oyun dört kişiliktir: eşler karşılıklı oturur, puanları ortaktır.
settings-101-legend =
    1, 3, 5, 7 ya da 11 el oynayın. Toplamı en düşük olan kazanır.
    Eşli oyun dört kişiliktir: eşler karşılıklı oturur, puanları toplanır.
    Katlamalı: açmak için rakibin açtığından en az bir sayı ya da bir çift fazlası gerekir.
settings-2-title = Oyun
settings-clock-legend = Süresi dolanın o hamlesini bilgisayar oynar.
settings-2-legend =
    Kolay, Normal, Zor: bilgisayarların seviyesi.
    İpucu: herkeste İpucu düğmesi olur.
settings-3-title = Puanlama
settings-3-legend =
    Gösterge: gösterge yapılınca rakiplerden 1 düşer.
    Renkli: gösterge kırmızı ya da siyahsa 2 düşer. Tam renkli: o elde bitiş de ikiye katlanır.
    Katlamalı: çiftten okey atarak bitince 4 değil 8 düşer.
    Uzatma: birincilikte eşitlik varsa en çok üç el daha oynanır.
key-single = Tek el
key-no-partners = Tekli
key-partners = Eşli
key-hints = İpucu
key-indicator = Gösterge
key-no-coloured = Renksiz
key-coloured = Renkli
key-wholehand = Tam renkli
key-stacked = Katlamalı
key-rising = Katlamalı
key-to-classic = ⇄ Düz okey
key-to-101 = ⇄ 101 Okey
key-playoff = Uzatma

parameter-game = Düz okey mi, 101 mi
parameter-points = Kaç puandan düşülsün
parameter-hands = Puanlar ne olursa olsun kaç el oynansın
parameter-single = Tek el oynansın
parameter-partners = Karşılıklı oturanlar eş olsun
parameter-seats = Kaç kişilik masa
parameter-clock = Hamle süresi
parameter-level = Bilgisayarların seviyesi
parameter-hints = İpucu düğmesi olsun
parameter-indicator = Gösterge yapılabilsin
parameter-coloured = Kırmızı ve siyah gösterge iki kat sayılsın
parameter-wholehand = Gösterge kırmızı ya da siyahsa bitiş de iki kat sayılsın
parameter-stacked = Düz okey: çiftten okey atarak bitince 8 düşsün. 101: rakibin açtığından fazlasıyla açılsın
parameter-playoff = Birincilikte eşitlik varsa uzatma oynansın
parameter-rising = 101: rakibin açtığından fazlasıyla açılsın
parameter-feeding = 101: attığı taşla el açtıran ceza yesin
parameter-okey_fine = 101: yerdeki okeyini rakibe kaptıran 101 ceza yesin
parameter-two_a_side = 101: bir serinin her ucuna bir sırada en çok iki taş işlensin
choice-game-classic = Düz okey
choice-game-101 = 101
choice-clock-30 = 30 sn
choice-clock-60 = 60 sn
choice-clock-120 = 120 sn
choice-clock-off = Süresiz
choice-level-easy = Kolay
choice-level-normal = Normal
choice-level-hard = Zor

setting-off = { $name } kapalı
misread-ambiguous = Bu iki türlü anlaşılıyor: “{ $first }” ya da “{ $second }”. Hangisi? Öyle yazıp yeniden gönder.
misread-word = “{ $word }” diye bir ayar bilmiyorum. Örnek: 10 eşli
misread-stray = “{ $word }” hangi ayar için, anlayamadım. Örnek: ipucu yok
misread-tangled = Bu satırı çözemedim. Her ayarı bir kez, virgülle ayırarak yaz: 10 puan, 3 kişi
misread-twice = Bir ayara iki değer verildi ({ $word }). Sayıların adını da yaz: 10 puan 30 sn 3 kişi
misread-switch = “{ $word }” yalnızca açık ya da kapalı olabilir.
misread-single = Tek elde başlangıç puanı da el sayısı da olmaz. Birini seç.
misread-partners = Eşli oyun dört kişiyle oynanır.
misread-coloured = Hem renksiz hem tam renkli olmaz. Birini seç.
misread-points = Başlangıç puanı 1 ile 99 arasında bir tam sayı olmalı.
misread-hands = El sayısı 1 ile 11 arasında olmalı.
misread-seats = Masa 2, 3 ya da 4 kişilik olur.
misread-clock = Süre 30, 60, 120 saniye ya da kapalı olabilir.
misread-level = Bilgisayarlar kolay, normal ya da zor olabilir.
misread-game = Oyun düz okey ya da 101 olabilir.
misread-only-classic = “{ $word }” düz okeyin kuralı, 101'de yok. İkisinden birini çıkar. 101 için örnek: 101 eşli 5 el
misread-only-101 = “{ $word }” 101'in kuralı, düz okeyde yok. İkisinden birini çıkar. 101 için örnek: 101 katlamalı 5 el
