lobby-title = Okey masası
lobby-invite = Oturmak için Katıl'a dokun. Masa sahibi başlatınca boş yerlere bilgisayar oturur.
lobby-waiting = ⏳ { $names }: ıstakanı gönderebilmem için özel sohbeti açıp BAŞLAT'a bas.
lobby-you-host = Masa senin. Herkes oturunca başlat; ıstakan burada belirecek.
lobby-you-wait = Yerin hazır. Masa sahibi başlatınca ıstakan burada belirecek.
lobby-code = Telegram ya da Discord'daki arkadaşın bana özelden bunu yazarak masaya oturabilir:
lobby-open = Burada zaten açık bir masa var. Oturmak için Katıl'a dokun.
dms-closed = Özel mesajların kapalı; bunu yalnızca sen görüyorsun. Istakam düğmesiyle istediğin an yeniden açarsın.
empty-seat = Boş
player-number = Oyuncu { $number }
former-player = Eski oyuncu
note-host = masa sahibi
note-waiting = bekleniyor
note-autopilot = otomatik
note-left = kalktı
alt-lobby = Okey masası. Oturanlar: { $names }.

key-join = Katıl
key-leave = Kalk
key-start = Başlat
key-settings = Ayarlar
key-invite = Davet kodu
key-open-chat = Özel sohbeti aç
key-new-table = Yeni masa
key-done = Tamam
key-yes-start = Evet, başlat
key-no-wait = Hayır, bekle
key-left = Masaya dön
key-parked = Oyuna dön
key-stop-table = { $number }. masayı kapat

joined = Masaya oturdun. Istakan özelden gelecek.
dealt = Taşlar dağıtıldı! Istakan özel sohbette.
ask-start-anyway = { $names } henüz ıstaka alamıyor. Yerine bilgisayar otursun, başlayalım mı?
ask-which-table = Hangi masa kapatılsın?
you-left = Masadan kalktın.
you-stopped = Masa kapatıldı.
stop-vote = { $name } masayı kapatmak istiyor: { $votes }/{ $needed } oy. Oy vermek için: /okey bitir
solo-resumed = Yarım kalan oyunun kendi kurallarıyla sürüyor. Yenisini açmak için önce: /okey ayrıl

closed-title = Masa kapandı
lobby-closed-stopped = Taşlar dağıtılmadan kapatıldı.
lobby-closed-deserted = Oyun başlamadan herkes kalktı.
lobby-closed-idle = 15 dakika boyunca kimse başlatmadı.
lobby-closed-shut-out = Gruba artık yazamıyorum. Oradaki izinlerimi kontrol edip yeni bir masa aç.
left-title = Masadan kalktın
left-text = Taşlarınla ve puanınla bilgisayar devam ediyor. Maç bitene kadar dönebilirsin.
parked-title = Oyunun seni bekliyor
parked-text = Sen arkadaşlarınla oynarken olduğu gibi duruyor. Dönmek için buraya yaz: /okey başlat
table-broken = Kusura bakma, bu masa bozuldu ve kapatıldı. Yenisi için: /okey başlat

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
