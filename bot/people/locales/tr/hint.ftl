hint-show = 💡 Gösterge yap: rakiplerinden puan düşer, taş sende kalır.
hint-finish = 💡 Eli bitir!

hint-draw = 💡 Ortadan çek.
hint-draw-rather = 💡 Ortadan çek: { $tile } fena değil ama ortada şansın daha çok.
hint-take = 💡 { $tile } al, sonra { $spare } at.
hint-discard = 💡 { $tile } at.
hint-lacking = { $kind ->
    [pairs] Çiftten
    [melds] Perden
   *[either] Perden de çiftten de
} bitmene { $lacking } taş kaldı.
hint-lacking-then = Böylece { $kind ->
    [pairs] çiftten
    [melds] perden
   *[either] perden de çiftten de
} bitmene { $lacking } taş kalır.
hint-helpful = Okey dışında, çıkmamış { $unseen } taş işine yarar{ $unseen ->
    [1] :
   *[other] ; en iyisi başta:
} { $tiles }
hint-only-okey = Çıkmamış taşlardan yalnızca okey seni bitmeye yaklaştırır.
hint-nothing = Çıkmamış hiçbir taş seni bitmeye yaklaştırmıyor; elini bozman gerekecek.

hint-complete-draw = 💡 Ortadan çek: ne gelirse gelsin bitebilirsin.
hint-complete-take = 💡 { $tile } al: onunla bitebilirsin.
hint-complete-discard = 💡 Bitebilirsin ama okey atmak daha çok puan: { $tile } at, okeye dön. { $unseen ->
    [0] Bir okey daha gerek.
   *[other] Okey dışında, çıkmamış { $unseen } taş okey attırır: { $tiles }
}

hint-later = İpucu, sıra sana gelince.
