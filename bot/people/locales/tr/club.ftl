# The club's page

command-club = Bu grubun masaları, sezonu ve sonuçları
club-title = Kulüp
your-clubs = Kulüplerin
no-clubs = Benimle okey oynadığın her grup bir kulüptür. Grupta /okey kulüp yaz.
club-no-tables = Katılabileceğin açık masa yok.
club-lobby = { $free ->
    [0] başlamak üzere
   *[other] { $free } yer boş
}
club-playing = oyun sürüyor
club-results = Son sonuçlar
key-own-table = Masam
key-club-link = Sayfayı aç
club-in-app = Kulübün sayfası burada.
club-link = Kulübün sayfasına giden, sana özel bağlantı. { $minutes } dakika içinde bir kez açılır. Açan senin yerine oynar, kimseyle paylaşma.

# A fourth is wanted

key-alerts = 🔔 Çağrılar
alerts-title = Masaya oyuncu aranınca haber ver
alerts-on = Çağrılar açık. { $club } grubunda bir masa oyuncu arayınca sana özelden yazacağım: günde en çok { $most } kez. Başkalarıyla masadayken yazmam.
alerts-on-page = Çağrılar açık. { $club } grubunda bir masa oyuncu arayınca, bu sayfa açıksa burada göreceksin: günde en çok { $most } kez. Başkalarıyla masadayken gösterilmez.
alerts-quiet = Çağrı istemediğin saatler ({ $zone }):
alerts-never-quiet = Yok
key-stop-alerts = 🔕 Çağrıları kapat
alerts-stopped = O kulüpten artık çağrı gelmeyecek.
key-call-fourth = 📣 Dördüncü ara
fourth-wanted = 📣 Okeye dördüncü aranıyor
fourth-called = Çağrıları açık olanlara haber veriyorum.
called-already = Bu masa çağrı hakkını kullandı.
nobody-to-call = Şu an haber verebileceğim kimse yok. Çağrılar kulüp sayfasından açılır: /okey kulüp.

# Count it

key-count-it = Sayılsın
count-it-wanted = Masada misafir var: bu maç ancak her üye Sayılsın derse sayılır. Beklenenler: { $names }.
count-it-noted = Bu maçın sayılmasını kabul ettin.
key-seat-count-it = Evet, sayılsın
request-counts = Bu maç reytinge sayılıyor; misafir otursa da sayılacak. Bu yüzden her üyenin onayı gerekiyor.

# Regulars

key-regulars = Müdavimler
key-make-regular = Misafiri müdavim yap
admin-make-regular = Son misafirlerden hangisi müdavim olsun?
admin-regular = Müdavimler
regular-terms = Müdavim, bu kulübün üyesi sayılan misafirdir. Masalara, sezona ve turnuvalara web sayfasından katılır; reytingi de olur.
key-regular-link = Yeni giriş bağlantısı
key-unmake-regular = Müdavimlikten çıkar
now-regular = Artık müdavimsin: { $club }. Kulübü ana sayfada bulabilirsin.
regular-link = Bu bağlantı yalnızca { $name } için, başkasına verme. { $hours } saat içinde bir kez açılır. Açan onun yerine oynar ve diğer tarayıcılarındaki oturumlar kapanır.
regular-elsewhere = Senin olmadığın bir kulübün de müdavimi; bu yüzden bağlantısını sana veremem.
regular-playing = Senin oynadığın ya da izlediğin bir maçta; bağlantı taşlarını gösterirdi. Maç bitince yeniden iste.

# A guest's history

key-bring-history = Misafir geçmişimi taşı: { $name }
ask-bring-history = { $name } adlı misafir sen miydin?
bring-history-terms = O misafirin maçları ve istatistikleri senin olur; misafir silinir, müdavimliği varsa o da biter. Sayılmamış maçlar yine sayılmaz, kendi reytingin varsa değişmez. Bu geri alınamaz.
key-yes-bring = Evet, taşı
history-brought = O misafirin maçları artık senin geçmişinde.
shared-a-match = O misafirle aynı maçta oynamışsın; aynı kişi olamazsınız.
guest-at-table = O misafir hâlâ bir masada. Önce o oyunu bitir ya da masadan kalk.

# What an app shows of a link

preview-text = Arkadaşlarınla tarayıcıda Okey ve 101 oyna.
