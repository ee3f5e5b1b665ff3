local-title = Okey · Yerel masa
local-subtitle = Yerel masa
local-chats = Sohbetler
local-group = Grup
local-group-note = Her tarayıcı profili ayrı bir oyuncudur
local-private = Özel sohbet
local-private-note = Istakanı yalnızca sen görürsün
local-unread = Yeni mesaj
local-name = Adın
local-name-saved = Adın kaydedildi. Bir sonraki dokunuşunda masada da değişir.
local-command = Komut
local-command-hint = /okey … bir komut yaz
local-suggestions = Öneriler
local-send = Gönder
local-buttons = Düğmeler. Ok tuşlarıyla aralarında gezebilirsin.
local-offline = Bağlantı koptu. Yeniden deneniyor…
local-message-gone = O mesaj artık yok.
local-needs-scripts = Yerel masa için JavaScript açık olmalı.

# An option's value, as it is typed.
local-value = { $value ->
    [on] açık
    [off] kapalı
    [easy] kolay
    [hard] zor
   *[other] { $value }
}

# Given to visitors in turn; one word each.
local-default-names = Martı Kumru Serçe Turna Saka Bülbül Keklik Şahin
