language: de
description: German seed words for the poles of valence, arousal and dominance.
provenance: The words are model-labelled.
axes:
  - [positive, negative]
  - [excited, calm]
  - [dominant, submissive]
categories:
  positive:
    label: Positiv
    words: [glück, liebe, freude, wunderbar, herrlich, freundlich, großzügig, ehrlich, erfolg, feier, gesund,
      sonnenschein, paradies, schön, köstlich, geschenk, urlaub, umarmung, lachen, geborgenheit]
  negative:
    label: Negativ
    words: [elend, hass, kummer, schrecklich, ekelhaft, grausam, egoistisch, verlogen, misserfolg,
      katastrophe, krankheit, verschmutzung, hölle, hässlich, verfault, müll, beerdigung, folter, mord,
      verrat]
  excited:
    label: Erregt
    words: [erregung, nervenkitzel, ekstase, leidenschaft, begeisterung, euphorie, abenteuer, erotisch, panik,
      wut, terror, zornig, schreien, angriff, explosion, notfall, adrenalin, rasant, intensiv, tempo]
  calm:
    label: Ruhig
    words: [ruhig, gelassen, entspannt, friedlich, gemütlich, sanft, behaglich, still, schlaf, langsam, dösen,
      reglos, fade, eintönig, öde, langweilig, müde, träge, teilnahmslos, lustlos]
  dominant:
    label: Dominant
    words: [mächtig, dominant, stark, selbstbewusst, kontrollieren, befehlen, autorität, herrschen, erobern,
      führung, sieg, meistern, durchsetzen, kühn, einflussreich, entschlossen, unbesiegbar, triumph, souverän,
      kompetent]
  submissive:
    label: Unterwürfig
    words: [machtlos, unterwürfig, schwach, hilflos, schüchtern, gehorchen, verletzlich, gebrechlich,
      kapitulieren, besiegt, wehrlos, abhängig, unterlegen, unsicher, ausgeliefert, kleinlaut, gefügig,
      unterdrückt, ducken, unfähig]
