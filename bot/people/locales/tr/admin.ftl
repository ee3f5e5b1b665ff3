admin-title = Sohbet yönetimi
admin-legend =
    Sessiz: sonuçlar için yeni mesaj atmam, yalnızca masanın mesajını güncellerim.
    Yalnız burada: başka kanalda ya da konuda masa açmam.
    Misafirler: hesabı olmayanlar davet bağlantısıyla masaya oturabilir.
    Kuralları sabitle: yeni masalar Ayarlar'daki kurallarla açılır, bunları yalnızca yöneticiler değiştirir. Masa sahibi kendi masasını yine değiştirebilir.
admin-bars = Masalara oturması yasak olan: { $count } kişi
admin-bar = Kim yasaklansın? Şu an oynadığı maçı bitirebilir.
admin-lift = Kimin yasağı kalksın?
admin-nobody = Listelenecek kimse yok.
key-quiet = Sessiz
key-only-here = Yalnız burada
key-guests = Misafirler
key-pinned = Kuralları sabitle
key-bar = Yasakla
key-bars = Yasağı kaldır
quiet-on = Sessizim: yalnızca masanın mesajını güncelleyeceğim. Geri almak için yine: /okey sessiz
quiet-off = Her elin sonucu yeni mesaj olarak gelecek.
language-own = Kendi dilin artık { $language }. Grubun dilini yalnızca masa sahibi ya da yönetici değiştirir.
cannot-post = Buraya masa gönderemiyorum. Bir yöneticinin bana şunu vermesi gerek: { $permissions }.
permission-view = Kanalı Görüntüle izni
permission-send = Mesaj Gönder izni
permission-threads = Alt Başlıklarda Mesaj Gönder izni
permission-member = davet bağlantımla bu sunucuda bir yer
