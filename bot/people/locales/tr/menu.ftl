bot-tagline = Arkadaşlarınla ya da bilgisayara karşı okey oyna
bot-introduction =
    Sohbetten çıkmadan okey.
    Hemen bilgisayara karşı oyna ya da beni bir gruba ekleyip arkadaşlarınla masa kur. İki dokunuş yeter: taş çek, taş at.

command-start = Masa aç; özelde bilgisayara karşı oyna
command-rack = Istakanı sohbetin en altına getir
command-table = Masayı yeniden göster
command-join = Masaya otur ya da davet kodu gir
command-leave = Masadan kalk
command-stop = Masayı kapat; önce sorar
command-settings = Masa kurallarını değiştir
command-language = Türkçe / English
command-stats = İstatistiklerin ve reytingin
command-top = Bu sohbetin sıralaması
command-history = Son maçların, el el yazbozuyla
command-rules = Resimlerle nasıl oynanır
command-forget = Adını, ayarlarını ve istatistiklerini sil
command-help = Komutları listele

parameter-code = Masa sahibinin verdiği davet kodu
parameter-language = Kullanılacak dil

choice-language-tr = Türkçe
choice-language-en = English

command-notify = Burada masa açılınca haber al
command-quiet = Sonuçları yeni mesajla duyurmayı kapat ya da aç
command-admin = Yöneticiler için: yasakla, tek kanala ayır
