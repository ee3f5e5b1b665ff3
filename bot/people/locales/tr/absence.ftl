clock-warning-last = ⏰ Süren dolmak üzere! Bu sırayı da kaçırırsan yerine bilgisayar geçer.
absent-once = ⌛ Süren doldu, sıran bilgisayara kaldı. Bir sonrakini de kaçırırsan yerine bilgisayar geçer.
absent-autopilot = 🤖 Sen dönene kadar yerine bilgisayar oynuyor.
absent-autopilot-counts = 🤖 Sen dönene kadar yerine bilgisayar oynuyor. Senden çok o oynarsa maçı sonuncu bitirirsin.
absent-paused = ⏸ Masada kimse kalmadı; maç, biriniz dönene kadar bekliyor.
