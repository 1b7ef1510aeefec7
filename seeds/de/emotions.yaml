language: de
description: German seed words for Plutchik's eight basic emotions, guilt and shame.
provenance: The words are model-labelled.
categories:
  anger:
    label: Wut
    words: [wut, wütend, zorn, ärger, verärgert, zornig, empörung, erbost, rage, gereizt, groll, entrüstet,
      jähzorn, aufgebracht, brüllen, toben, schimpfen, beleidigung, provozieren, feindselig]
  anticipation:
    label: Erwartung
    words: [erwartung, gespannt, erwarten, vorfreude, erwartungsvoll, hoffen, ungeduldig, neugierig,
      herbeisehnen, entgegenfiebern, vorahnung, spannung, hoffnungsvoll, ersehnen, warten, bevorstehen,
      vorbereiten, demnächst, countdown, baldig]
  disgust:
    label: Ekel
    words: [ekel, angeekelt, eklig, abscheu, widerlich, angewidert, ekelhaft, widerwille, abstoßend,
      verabscheuen, übelkeit, widerwärtig, aversion, unappetitlich, erbrechen, gestank, verfault, dreck, kot,
      schimmelig]
  fear:
    label: Angst
    words: [angst, ängstlich, furcht, fürchten, panik, verängstigt, schrecken, entsetzen, grauen, todesangst,
      bange, horror, phobie, furchtsam, gefahr, zittern, bedrohung, albtraum, fliehen, unheimlich]
  guilt:
    label: Schuld
    words: [schuld, schuldig, schuldgefühl, reue, bereuen, gewissensbiss, schuldbewusst, reumütig,
      zerknirscht, bedauern, selbstvorwurf, gewissen, bußfertig, schuldhaft, entschuldigen, beichten, sühne,
      sünde, verfehlung, büßen]
  joy:
    label: Freude
    words: [freude, glücklich, froh, fröhlich, freuen, glück, begeistert, heiter, euphorie, entzückt,
      vergnügt, glückselig, wonne, überglücklich, lachen, lächeln, jubeln, feiern, spaß, strahlend]
  sadness:
    label: Traurigkeit
    words: [traurigkeit, traurig, trauer, kummer, unglücklich, verzweiflung, betrübt, schwermut, deprimiert,
      niedergeschlagen, melancholie, gram, wehmut, trostlos, weinen, träne, schluchzen, einsamkeit, todesfall,
      beerdigung]
  shame:
    label: Scham
    words: [scham, beschämt, schämen, peinlich, schande, demütigung, verlegenheit, blamage, schamgefühl,
      schmach, genieren, erniedrigt, blamieren, entehrt, erröten, bloßstellen, schamrot, gespött,
      entwürdigend, stigma]
  surprise:
    label: Überraschung
    words: [überraschung, überrascht, erstaunt, staunen, verblüfft, verwunderung, perplex, verdutzt, baff,
      fassungslos, entgeistert, verblüffung, überrumpelt, wundern, unerwartet, plötzlich, unvermutet,
      sprachlos, unverhofft, unvorhergesehen]
  trust:
    label: Vertrauen
    words: [vertrauen, vertrauensvoll, vertrauenswürdig, zutrauen, zuverlässig, verlässlich, glauben,
      anvertrauen, glaubwürdig, geborgenheit, zuversicht, verlass, vertraut, gewissheit, treue, ehrlich,
      loyal, aufrichtig, integrität, freund]
