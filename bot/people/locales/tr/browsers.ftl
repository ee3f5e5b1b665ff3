## Turned away from the page.

web-signed-out = Bu tarayıcının oturumu kapatıldı. Dönmek için sohbetten Masaya git'e dokun ya da oynadığın cihazdan aldığın kodu gir.
web-too-old = Bu bağlantı kullanılmış ya da süresi dolmuş. Özelden sana yenisini gönderebilirim.
web-link-sent = Özelden sana bir bağlantı gönderdim, oradan aç. Gelmediyse önce bana özelden yaz.
web-activity-refused = Discord kim olduğunu doğrulamadı. Yeniden dene ya da sohbetten Masaya git'e dokun.
web-code-needed = Şu an oynadığın cihazda menüyü aç, Cihazlar'a, sonra Başka cihazda oyna'ya dokun. Çıkan kodu buraya yaz.
web-code-wrong = Bu kod yanlış, kullanılmış ya da süresi dolmuş. Öbür cihazında menüden Cihazlar'a, sonra Başka cihazda oyna'ya dokunup yenisini al.
web-switched = Bir saniye…
web-awaiting-yes = Şimdi kodu gösteren cihazda Evet'e dokun.
awaiting-yes-number = Orada { $number } sayısını göreceksin.
device-code = Kod
open-telegram = Sohbeti Telegram'da aç
open-discord = Discord'u aç
open-local = Yerel sohbeti aç
key-continue-named = Masaya geç
key-enter = Gir
key-give-up = Vazgeç
key-have-code = Kodum var
key-send-link = Bana bağlantı gönder
key-send-link-again = Yeniden gönder
page-asking-discord = Discord'a kim olduğun soruluyor…
page-discord-silent = Discord yanıt vermedi. Yeniden dene ya da Etkinliği kapatıp baştan aç.
page-not-copied = Burada kopyalayamadım. Üstüne basılı tutup kendin kopyalayabilirsin.

## A person's browsers.

command-devices = Senin adına oynayan tarayıcıları gör, oturumlarını kapat
key-browsers = Cihazlar
browsers-title = Cihazların
browsers-listed = Bu tarayıcılar senin adına oynayabilir:
browsers-none = Senin adına oturum açmış tarayıcı yok.
browser-this = Bu tarayıcı
browser-unknown = Bilinmeyen tarayıcı
browser-by-launch = sohbet uygulamasından
browser-by-link = bağlantıyla
browser-by-code = kodla
browser-by-guest = misafir olarak
browser-by-local = yerel sohbetten
browser-since = { $days ->
    [0] son 24 saatte
   *[other] { $days } gün önce
}
browser-entered-title = Yeni bir tarayıcı senin adına oynuyor
browser-entered-by-link = Bağlantınla giriş yapıldı: { $device }.
browser-entered-by-code = Kodunla giriş yapıldı: { $device }.
browser-not-you = Bu sen değilsen oturumunu kapat.
key-sign-out-all = Tüm oturumları kapat
key-sign-out-others = Diğer oturumları kapat
ask-sign-out = Oturumlar kapatılsın mı?
sign-out-all = Hiçbir tarayıcı senin adına oynayamaz. Yerin ve oyunların durur.
sign-out-others = Bundan başka hiçbir tarayıcı senin adına oynayamaz. Yerin ve oyunların durur.
sign-out-links = Daha önce aldığın bağlantılar geçersiz olur. Masaya git ile yeniden girebilirsin.
signed-out-all = Tüm oturumlar kapatıldı. Masaya git ile yeniden girebilirsin.
signed-out-others = Diğer oturumların hepsi kapatıldı.
browser-also-knows = Bu tarayıcıdaki diğer hesapların
browser-no-name = Adsız
become-guest = { $name } (misafir)
become-member = { $name } (sohbetten)
on-the-page-only = Bu yalnızca web masasında yapılabilir.

key-other-device = Başka cihazda oyna
other-device-scan = Bunu öbür cihazla okut ya da bağlantıyı orada aç. { $minutes } dakika içinde, bir kez ve ancak sen burada Evet dersen geçer.
other-device-type = Ya da orada { $address } adresini açıp bu kodu yaz:
ask-let-in = Bu cihaz girsin mi?
let-in-terms = Kodunu giren: { $device }. Ekranında { $number } sayısı yazıyor olmalı.
let-in-warning = Senin adına oynayacak, taşlarını görecek. Yalnızca kendi cihazınsa Evet de.
key-yes-let-in = Evet, benim
let-in-refused = Cihaz içeri alınmadı, kod da artık geçmiyor.
let-in-too-late = Kodun süresi dolmuş, kimse içeri alınmadı.

## A person's name and data.

your-name = Adın
key-save = Kaydet
key-ask-name = Adımı değiştir
key-forget = Verilerimi sil
name-blank = Adında görünen en az bir harf olmalı.
name-fixed = Bu maç bitene kadar adını değiştiremezsin.
name-from-platform = Buradaki adın, sohbet uygulamasındaki adındır.
forget-in-chat = Verilerini silmek için sohbette bota /okey unut yaz. Bağlantını ele geçiren biri silemesin diye buradan yapılamıyor.
note-guest = misafir
