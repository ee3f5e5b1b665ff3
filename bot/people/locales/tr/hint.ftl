hint-draw = 💡 Ortadan çek.
hint-take = 💡 { $tile } al.
hint-discard = 💡 { $tile } at.
hint-finish = 💡 Bit!
hint-show = 💡 Gösterge yap: diğerlerinden puan düşer, taş sende kalır.
hint-pass = 💡 Pas geç.
hint-complete = Elin tamam; okeye dön, okey atarak bitmek daha çok puan.
hint-why = { $kind ->
    [pairs] Çiftten
   *[melds] Perden
} bitmene { $lacking } taş kaldı. { $unseen ->
    [0] Artık yalnızca okey işine yarar.
   *[other] İşine yarayanlar: { $tiles } ({ $unseen } tanesi henüz görünmedi).
}
hint-later = İpucu, sıra sana gelince.
