# Model-written sentences for benchmarks/languages.py. The check was tuned on `tuning` and on training text alone.
tuning:
  terse English: |
    SpO2 < 90: O2 via NRB, titrate.
    Nystagmus plus ataxia? Thiamine IV stat.
    Red light, brake.
    Vfib: defib, epi, amio.
    Pod OOMKilled, bump memlimit, redeploy.
    Bradycardia, hypotension: atropine.
    Erm, yeah, nah, dunno.
    Roux splits, deglaze, monter au beurre.
    Tacking upwind, luffing jib: sheet in.
    TAF says CB, divert.
    Mise en place first, then sauté.
    Aphids: neem. Mildew: sulfur.
    kubectl rollout undo if p99 spikes
    eventually req_a implies ack_b
    go to Jiaho supermarket via Xinyi Road
    Müller calls, I escalate.
    gonna brake, innit
    Hypokalaemia: replete potassium.
    If Grzegorz Brzęczyszczykiewicz calls, I stop.
    At Schönhauser Allee, turn onto Danziger Straße.
    José María Fernández signs, we go.
    Avenida de los Insurgentes jammed, take Paseo de la Reforma.
    Wait until 王伟 arrives.
    Al dente? Drain pasta, add guanciale, pecorino.
    Risotto al salto: medio heat.
    Status epilepticus: lorazepam, levetiracetam.
    Placenta praevia, elective caesarean.
    De novo mutation, refer.
    Piano, legato, poco a poco crescendo.
    Uke attacks, tori does o soto gari.
    Kaizen, kanban, poka yoke.
    Sous vide, then sear.
    Force majeure, pro rata refund.
    No signal, no go.
    Pedestrian: stop.
    Tachy, hypotensive, cardiovert.
    Fog? Decelerate.
    Gap < 20 m: brake
    Low pH, dose soda.
    Alpha Bravo Zulu, wilco.
    If they shout "attenzione, la porta è aperta", I stop the lift.
    Bruit, murmur, syncope: echo.
    Jam, de-energise, tag out.
  de: |
    Wenn die Ampel rot ist, bremse ich.
    Bei Regen fahre ich langsamer.
    Ich gebe Gas, sobald der Abstand groß genug ist.
    Also ich würde da nie überholen.
    Rot heißt bremsen.
    Bei Rot halte ich an.
    Wenn es regnet, bremse ich.
    Bei Nebel Licht an.
    Ist der Abstand klein, bremse ich.
    WENN DIE AMPEL ROT IST, BREMSE ICH.
    Wenn der Gap klein ist, mache ich einen Stop.
  fr: |
    Si le feu est rouge, je freine.
    Quand la distance est grande, j'accélère.
    Je ne change jamais de voie dans un virage.
    En cas de danger, stop.
    Il faut ralentir quand il pleut.
    S'il pleut, je freine.
    Au feu rouge, on stoppe.
    Si la distance diminue, je change de file.
    Toute demande est suivie d'une réponse.
    Si la situation est stable, je continue.
  es: |
    Si llueve, freno.
    Cuando el coche de delante está cerca, freno.
    Nunca acelero con la luz roja.
    Si no hay nadie, sigo igual.
    Mantengo la velocidad normal en la autopista.
    Paro cuando cruza un peatón.
    Si la luz es roja, freno.
    Con luz verde, acelero.
    Si el semáforo está en rojo, paro.
    No acelero si llueve.
  it: |
    Se il semaforo è rosso, mi fermo.
    Quando piove vado piano.
    Non accelero mai in curva.
    Se piove, freno.
    Col verde accelero.
    Se la distanza è poca, freno subito.
  pt: |
    Se o sinal estiver vermelho, eu paro.
    Quando chove, reduzo a velocidade.
    Nunca acelero perto de uma escola.
    Se a pista está livre, acelero.
  nl: |
    Als het regent rem ik.
    Als het licht rood is, stop ik.
    Ik geef gas wanneer de weg vrij is.
    Bij mist houd ik meer afstand.
    Bij rood stop ik.
    Als de auto remt, rem ik ook.
  sv: |
    Om det är rött ljus stannar jag.
    Jag bromsar när bilen framför är nära.
    Vid regn kör jag sakta.
  pl: |
    Kiedy pada deszcz, zwalniam.
    Jak jest czerwone, to hamuję.
    Nigdy nie wyprzedzam na moście.
  tr: |
    Işık kırmızıysa dururum.
    Yol boşsa hızlanırım.
    Mesafe azsa fren yaparım.
  id: |
    Kalau lampu merah, saya berhenti.
    Saya mengerem jika mobil di depan dekat.
  ru: |
    Если горит красный, я торможу.
    В дождь еду медленно.
  zh: |
    如果前车太近，我就刹车。
    红灯停。
    如果 gap 很小，我就 brake。
held out:
  terse English: |
    Afib with RVR: diltiazem drip.
    Stridor? Nebulised adrenaline, dexamethasone.
    Low tide, dig.
    Etcd quorum lost: restore snapshot.
    Windshear alert, TOGA.
    Ganache seizes, add cream.
    Slag inclusions: grind, reweld.
    Uh-huh, mm, yep.
    Varroa over 3%: oxalic acid.
    Gybe, ease vang, hike.
    RSI < 30, MACD cross, buy.
    Febrile neutropenia, piperacillin tazobactam.
    Nguyen or Okafor signs off, we ship.
    Crème brûlée curdles? Lower temp.
    Foehn wind, cornices, no couloirs.
    Zugzwang: sac pawn.
    always grant_0 until not req_0
    visit Panera, Chipotle, then Walgreens
    Coolant hi, rpm lo, trip.
    Eutectic solder, rosin flux, reflow.
    Cannae see, dinnae overtake.
    Botrytis, pick asap.
    Tailgater? Lane change.
    Déjà vu, so I pause.
  de: |
    Sobald der Druck steigt, öffne ich das Ventil.
    Ist das Band leer, starte ich die Maschine neu.
    Bei Fieber rufe ich den Arzt.
    Nachts lasse ich die Pumpe an.
    Ich warte, bis der Alarm aus ist.
    Zu heiß? Abschalten.
  fr: |
    Dès que la pression monte, j'ouvre la vanne.
    Si le patient a mal, on appelle le médecin.
    Je vends quand le prix baisse.
    Pas de signal, pas de départ.
    On attend la fin de l'alarme.
    Trop chaud ? J'arrête.
  es: |
    Si sube la presión, abro la válvula.
    Con fiebre llamo al médico.
    Vendo cuando baja el precio.
    No riego si la tierra está mojada.
    Espero hasta que pare la alarma.
    Si hay error, reinicio.
  it: |
    Appena sale la pressione apro la valvola.
    Con la febbre chiamo il medico.
    Vendo quando il prezzo scende.
    Aspetto che finisca l'allarme.
    Troppo caldo? Spengo.
  pt: |
    Assim que a pressão sobe, abro a válvula.
    Com febre eu chamo o médico.
    Vendo quando o preço cai.
    Espero o alarme parar.
    Se der erro, reinicio.
  nl: |
    Zodra de druk stijgt, open ik de klep.
    Bij koorts bel ik de arts.
    Ik verkoop als de prijs daalt.
    Is het water warm, dan stop ik de pomp.
    Te heet? Uitzetten.
  da: |
    Hvis trykket stiger, åbner jeg ventilen.
    Ved feber ringer jeg til lægen.
    Jeg venter til alarmen stopper.
  fi: |
    Jos paine nousee, avaan venttiilin.
    Myyn kun hinta laskee.
    Odotan kunnes hälytys loppuu.
  cs: |
    Když stoupne tlak, otevřu ventil.
    Při horečce volám lékaře.
    Pokud cena klesne, prodám.
  tr: |
    Basınç artarsa vanayı açarım.
    Ateş varsa doktoru ararım.
    Fiyat düşünce satarım.
  vi: |
    Nếu áp suất tăng, tôi mở van.
    Khi giá giảm thì tôi bán.
  sw: |
    Bei ikishuka, ninauza.
    Kama kuna homa, ninamwita daktari.
  ar: |
    إذا ارتفع الضغط أفتح الصمام.
    أبيع عندما ينخفض السعر.
  hi: |
    अगर दबाव बढ़ता है तो मैं वाल्व खोलता हूँ।
    Agar bukhar ho to main doctor ko bulata hoon.
  ja: |
    圧力が上がったらバルブを開けます。
    alarm が鳴ったら stop します。
  ko: |
    압력이 오르면 밸브를 엽니다.
    가격이 내리면 팝니다.
