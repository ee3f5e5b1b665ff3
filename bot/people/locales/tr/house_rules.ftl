rule-points = { $points } puan
rule-single = tek el
rule-partners = eşli
rule-clock = hamle { $seconds } sn
rule-no-clock = süresiz
rule-showing = göstergeli
rule-no-showing = göstergesiz
rule-coloured = renkli
rule-stacked = katlamalı
rule-level-easy = kolay bilgisayar
rule-level-normal = normal bilgisayar
rule-level-hard = zor bilgisayar
rule-no-hints = ipucu yok

settings-title = Masa kuralları
settings-next = Bu sohbette açılacak bir sonraki masada geçerli olur.
settings-legend =
    Gösterge: eşini gösteren, diğerlerinden 1 puan düşer.
    Renkli: gösterge kırmızı ya da siyahsa 2 puan.
    Katlamalı: çiftten okey atarak bitmek 4 değil 8 puan.
key-single = Tek el
key-partners = Eşli
key-hints = İpucu
key-indicator = Gösterge
key-coloured = Renkli
key-stacked = Katlamalı

parameter-points = Başlangıç puanı
parameter-single = Tek el oyna
parameter-partners = Karşılıklı oturanlar eş olur
parameter-seats = Kaç kişilik masa
parameter-clock = Hamle süresi
parameter-level = Bilgisayarların seviyesi
parameter-hints = İpucu düğmesi olsun
parameter-indicator = Gösterge yapılabilsin
parameter-coloured = Kırmızı ve siyah gösterge iki kat sayılsın
parameter-stacked = Çiftten okey atarak bitmek 8 puan olsun
choice-clock-30 = 30 sn
choice-clock-60 = 60 sn
choice-clock-120 = 120 sn
choice-clock-off = Süresiz
choice-level-easy = Kolay
choice-level-normal = Normal
choice-level-hard = Zor

misread-word = “{ $word }” diye bir ayar bilmiyorum. Örnek: /okey başlat 10 eşli
misread-twice = Bir ayara iki değer verildi ({ $word }). Sayıların adını da yaz: 10 puan 30 sn 3 kişi
misread-single = Tek elde başlangıç puanı olmaz. İkisinden birini seç.
misread-partners = Eşli oyun dört kişiyle oynanır.
misread-points = Başlangıç puanı 1 ile 99 arasında bir tam sayı olmalı.
misread-seats = Masa 2, 3 ya da 4 kişilik olur.
misread-clock = Süre 30, 60, 120 saniye ya da kapalı olabilir.
