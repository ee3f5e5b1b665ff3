web-name-needed = Masadakiler seni tanısın diye bir ad yaz.
web-no-way-in = Burada oynamak için sohbetten Masaya git'e dokun ya da masa sahibinden davet bağlantısı iste.
web-expired = Bu bağlantı kullanılmış ya da süresi dolmuş. Yenisi için sohbetten Masaya git'e dokun ya da davet iste.
web-invitation-over = Bu davet artık geçmiyor: masa kapanmış ya da sahibi bağlantıyı yenilemiş. Yenisini iste.
web-forgotten = Adın, ayarların ve istatistiklerin silindi.
web-replaced = Masa çok fazla yerde açık olduğu için bu sayfa kapandı.
web-malformed = Sayfadan gelen isteği okuyamadım. Lütfen sayfayı yenile.
web-busy = Şu an yoğunum. Yeniden deneniyor…
web-too-fast = Biraz yavaş. Az sonra yeniden denenecek…
web-restart = Masa yeniden başlatılıyor. Hiçbir şey kaybolmadı.
web-no-table = O masa kapandı.
web-stale = Masada durum değişti, o yüzden bir şey yapılmadı.
web-not-seated = Bu masada oturmuyorsun.
web-too-few-voters = Oylama için masada bir oyuncu daha, varsa bir rakip olmalı.
web-no-latecomers = Masa sahibi masayı sonradan gelenlere kapattı.

key-go-to-table = Masaya git
key-open-table = Masayı aç
web-link = Masaya giden, sana özel bağlantı. { $minutes } dakika içinde bir kez açılır. Açan senin yerine oynar, kimseyle paylaşma.
web-from-local-chat = Taşlarla oyna

web-local-chat = Sohbetteki düğmelerle dene
web-key-yes = Evet


web-do-first = Sen başlıyorsun: sağına bir taş at.
web-do-discard = Sağına bir taş at.

web-101-do-take = Sıra sende: taş çek ya da yere koyabileceksen { $tile } al.
web-101-do-lay = İstediğini aç ya da işle, sonra sağına bir taş at.
web-101-too-few-melds = Dizdiğin perler { $has } ediyor, açmak için { $needed } gerek. Perlerin arasında boşluk bırak.
web-101-too-few-pairs = Açmak için { $needed } çift gerek, sen { $has } çift dizdin. Çiftlerin arasında boşluk bırak.
web-101-ask-playable = { $tile } işlek taş, atarsan 101 ceza yazılır. Yine de atılsın mı?
web-players-only = Rövanşı yalnızca o maçı oynayanlar isteyebilir.
