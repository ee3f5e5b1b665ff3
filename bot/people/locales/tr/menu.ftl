bot-tagline = Arkadaşlarınla ya da bilgisayara karşı okey oyna
bot-introduction =
    Sohbetten çıkmadan okey.
    Hemen bilgisayara karşı oyna ya da beni bir gruba ekleyip arkadaşlarınla masa kur. İki dokunuş yeter: taş çek, taş at.

command-start = Masa aç; özelde bilgisayara karşı oyna
command-rack = Istakanı sohbetin en altına getir
command-table = Masayı yeniden göster
command-join = Masaya otur ya da davet kodu gir
command-leave = Masadan kalk
command-stop = Masayı kapat
command-settings = Masa kurallarını değiştir
command-language = Türkçe / English
command-stats = İstatistiklerin ve derecen
command-top = Bu sohbetin sıralaması
command-history = Son maçların, el el yazbozuyla
command-rules = Resimlerle nasıl oynanır
command-forget = Adını, ayarlarını ve istatistiklerini sil
command-help = Komutları listele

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
parameter-code = Masa sahibinin verdiği davet kodu
parameter-language = Kullanılacak dil

choice-clock-30 = 30 sn
choice-clock-60 = 60 sn
choice-clock-120 = 120 sn
choice-clock-off = Süresiz
choice-level-easy = Kolay
choice-level-normal = Normal
choice-level-hard = Zor
choice-language-tr = Türkçe
choice-language-en = English
