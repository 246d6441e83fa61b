<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>main</name>
    <message>
        <source>Rigs, skins and animates game characters.</source>
        <translation>Rigging, Skinning und Animation für Spielfiguren.</translation>
    </message>
    <message>
        <source>A project or model to open.</source>
        <translation>Ein Projekt oder Modell, das geöffnet werden soll.</translation>
    </message>
    <message>
        <source>Opens a sample: bare, rigged or props.</source>
        <translation>Öffnet ein Beispiel: bare, rigged oder props.</translation>
    </message>
</context>
<context>
    <name>sinew::ActionPalette</name>
    <message>
        <source>Search for an action</source>
        <translation>Aktion suchen</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
</context>
<context>
    <name>sinew::ActionRegistry</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>sinew::AnimateFeature</name>
    <message>
        <source>Set Key</source>
        <translation>Key setzen</translation>
    </message>
    <message>
        <source>Keys the selection, and anything posed but not keyed, on this frame.</source>
        <translation>Setzt auf diesem Frame Keys für die Auswahl und für alles, was posiert ist, aber keinen Key hat.</translation>
    </message>
    <message>
        <source>Auto-Key</source>
        <translation>Auto-Key</translation>
    </message>
    <message>
        <source>Every change of pose in the Animate workspace makes a key.</source>
        <translation>Jede Änderung der Pose im Arbeitsbereich „Animation“ setzt einen Key.</translation>
    </message>
    <message>
        <source>Reset Pose</source>
        <translation>Pose zurücksetzen</translation>
    </message>
    <message>
        <source>Puts the selection back to its rest pose.</source>
        <translation>Bringt die Auswahl in ihre Ruhepose zurück.</translation>
    </message>
    <message>
        <source>Go to Skin or Animate first.</source>
        <translation>Wechseln Sie zuerst zu „Skin“ oder „Animation“.</translation>
    </message>
    <message>
        <source>Discard Pose</source>
        <translation>Pose verwerfen</translation>
    </message>
    <message>
        <source>Nothing is posed without keys.</source>
        <translation>Nichts ist ohne Keys posiert.</translation>
    </message>
    <message>
        <source>New Clip</source>
        <translation>Neuer Clip</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Delete Clip</source>
        <translation>Clip löschen</translation>
    </message>
    <message>
        <source>Duplicate Clip</source>
        <translation>Clip duplizieren</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Loop</translation>
    </message>
    <message>
        <source>Keeps the last key of each curve the same as its first, tangents too.</source>
        <translation>Hält den letzten Key jeder Kurve mit ihrem ersten gleich, auch die Tangenten.</translation>
    </message>
    <message>
        <source>Changes the range that plays and is exported.</source>
        <translation>Ändert den Bereich, der abgespielt und exportiert wird.</translation>
    </message>
    <message>
        <source>Start on This Frame</source>
        <translation>Auf diesem Frame beginnen</translation>
    </message>
    <message>
        <source>End on This Frame</source>
        <translation>Auf diesem Frame enden</translation>
    </message>
    <message>
        <source>Trim Clip to Range</source>
        <translation>Clip auf Bereich kürzen</translation>
    </message>
    <message>
        <source>Retime Clip…</source>
        <translation>Clip-Timing ändern…</translation>
    </message>
    <message>
        <source>Reverse Clip</source>
        <translation>Clip umkehren</translation>
    </message>
    <message>
        <source>Mirror Clip</source>
        <translation>Clip spiegeln</translation>
    </message>
    <message>
        <source>Add Event…</source>
        <translation>Neues Ereignis…</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Auto-key: %1, frame %2</source>
        <translation>Auto-Key: %1, Frame %2</translation>
    </message>
    <message>
        <source>Auto-key: a new clip</source>
        <translation>Auto-Key: neuer Clip</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>Posen</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Layer</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Pose</translation>
    </message>
    <message>
        <source>IK and Constraints</source>
        <translation>IK und Constraints</translation>
    </message>
    <message>
        <source>Rename Clips…</source>
        <translation>Clips umbenennen…</translation>
    </message>
    <message>
        <source>Group Clips…</source>
        <translation>Clips gruppieren…</translation>
    </message>
    <message>
        <source>Split Clip…</source>
        <translation>Clip teilen…</translation>
    </message>
    <message>
        <source>Insert a Frame</source>
        <translation>Einen Frame einfügen</translation>
    </message>
    <message>
        <source>Moves all that comes after this frame one later.</source>
        <translation>Schiebt alles nach diesem Frame um einen nach hinten.</translation>
    </message>
    <message>
        <source>Remove a Frame</source>
        <translation>Einen Frame entfernen</translation>
    </message>
    <message>
        <source>Moves all that comes after this frame one earlier.</source>
        <translation>Zieht alles nach diesem Frame um einen vor.</translation>
    </message>
    <message>
        <source>Insert or Remove Time…</source>
        <translation>Zeit einfügen oder entfernen…</translation>
    </message>
    <message>
        <source>Preview as Stepped</source>
        <translation>Stufige Vorschau</translation>
    </message>
    <message>
        <source>Holds each key until the next, without changing the clip.</source>
        <translation>Hält jeden Key bis zum nächsten, ohne den Clip zu ändern.</translation>
    </message>
    <message>
        <source>Search clips</source>
        <translation>Clips suchen</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 gewählt</translation>
    </message>
</context>
<context>
    <name>sinew::AutorigTool</name>
    <message>
        <source>Drag a marker: correct the fit · Shift: one side only · Enter: create the rig · Esc: leave</source>
        <translation>Marker ziehen: Einpassung korrigieren · Umschalt: nur eine Seite · Eingabe: Rig erstellen · Esc: verlassen</translation>
    </message>
    <message>
        <source>Click: propose a skeleton</source>
        <translation>Klick: Skelett vorschlagen</translation>
    </message>
    <message>
        <source>The skeleton to fit</source>
        <translation>Das einzupassende Skelett</translation>
    </message>
    <message>
        <source>Saved biped…</source>
        <translation>Eigener Zweibeiner…</translation>
    </message>
    <message>
        <source>Saved quadruped…</source>
        <translation>Eigener Vierbeiner…</translation>
    </message>
    <message>
        <source>Create Rig</source>
        <translation>Rig erstellen</translation>
    </message>
    <message>
        <source>Makes the skeleton and binds the mesh to it (Enter).</source>
        <translation>Erstellt das Skelett und bindet das Mesh daran (Eingabe).</translation>
    </message>
    <message>
        <source>Choose a Template</source>
        <translation>Vorlage wählen</translation>
    </message>
    <message>
        <source>Skeletons (*.sinew *.glb *.gltf *.fbx)</source>
        <translation>Skelette (*.sinew *.glb *.gltf *.fbx)</translation>
    </message>
    <message>
        <source>Finding the limbs</source>
        <translation>Gliedmaßen werden gesucht</translation>
    </message>
    <message>
        <source>Click a limb: fit the part into it · Shift: one side only · Esc: cancel</source>
        <translation>Gliedmaße anklicken: Körperteil einpassen · Umschalt: nur eine Seite · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Click: select a part · Drag a joint: move it · Shift: one side only · Enter: create the rig · Esc: leave</source>
        <translation>Klick: Körperteil wählen · Gelenk ziehen: verschieben · Umschalt: nur eine Seite · Eingabe: Rig erstellen · Esc: verlassen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Turn Round</source>
        <translation>Umdrehen</translation>
    </message>
    <message>
        <source>Starts again with the front and the back swapped.</source>
        <translation>Beginnt neu, mit vertauschter Vorder- und Rückseite.</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Erkannt: %1</translation>
    </message>
    <message>
        <source>This character is animated. Create Rig replaces its skeleton, and the clips lose that skeleton&apos;s motion. Edit Parts keeps them.</source>
        <translation>Diese Figur ist animiert. „Rig erstellen“ ersetzt ihr Skelett, und die Clips verlieren dessen Bewegung. „Körperteile bearbeiten“ erhält sie.</translation>
    </message>
</context>
<context>
    <name>sinew::BakeDialog</name>
    <message>
        <source>What leads the limbs afterwards</source>
        <translation>Was die Gliedmaßen danach führt</translation>
    </message>
    <message>
        <source>FK</source>
        <translation>FK</translation>
    </message>
    <message>
        <source>IK</source>
        <translation>IK</translation>
    </message>
    <message>
        <source>The first frame</source>
        <translation>Der erste Frame</translation>
    </message>
    <message>
        <source>The last frame</source>
        <translation>Der letzte Frame</translation>
    </message>
    <message>
        <source>How far the skin may stray, in millimetres. More gives fewer keys.</source>
        <translation>Wie weit die Haut abweichen darf, in Millimetern. Mehr ergibt weniger Keys.</translation>
    </message>
    <message>
        <source>Bake to IK or FK</source>
        <translation>Auf IK oder FK backen</translation>
    </message>
    <message>
        <source>What is baked</source>
        <translation>Was gebacken wird</translation>
    </message>
    <message>
        <source>This clip</source>
        <translation>Dieser Clip</translation>
    </message>
    <message>
        <source>Some frames of it</source>
        <translation>Einige seiner Frames</translation>
    </message>
    <message>
        <source>All clips</source>
        <translation>Alle Clips</translation>
    </message>
    <message>
        <source>Only the selected limbs</source>
        <translation>Nur die gewählten Gliedmaßen</translation>
    </message>
    <message>
        <source>Else all the character&apos;s chains are baked.</source>
        <translation>Sonst werden alle Ketten der Figur gebacken.</translation>
    </message>
    <message>
        <source>As for export</source>
        <translation>Wie beim Export</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Backen</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>The selected clips</source>
        <translation>Die ausgewählten Clips</translation>
    </message>
</context>
<context>
    <name>sinew::BalanceOverlay</name>
    <message>
        <source>In the air</source>
        <translation>In der Luft</translation>
    </message>
    <message>
        <source>In balance</source>
        <translation>Im Gleichgewicht</translation>
    </message>
    <message>
        <source>Not over the feet</source>
        <translation>Nicht über den Füßen</translation>
    </message>
</context>
<context>
    <name>sinew::BrushTool</name>
    <message>
        <source>Click a bone or the skin to pick the joint to paint</source>
        <translation>Klicken Sie auf einen Knochen oder den Skin, um das Gelenk zum Malen zu wählen</translation>
    </message>
    <message>
        <source>The brush&apos;s radius, in metres ([ and ])</source>
        <translation>Radius des Pinsels in Metern ([ und ])</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Abziehen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Drag: paint · Ctrl: subtract · Shift: smooth · Right-click: pick a joint · [ ]: size · { }: strength</source>
        <translation>Ziehen: malen · Strg: abziehen · Umschalt: glätten · Rechtsklick: Gelenk wählen · [ ]: Größe · { }: Stärke</translation>
    </message>
    <message>
        <source>Strength: how much weight a stroke adds or takes, from 0 to 1 ({ and }). Pen pressure scales it.</source>
        <translation>Stärke: wie viel Gewicht ein Strich addiert oder abzieht, von 0 bis 1 ({ und }). Der Stiftdruck skaliert sie.</translation>
    </message>
    <message>
        <source>How the brush fades to its edge (\)</source>
        <translation>Wie der Pinsel zum Rand hin abfällt (\)</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Hart</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation>Schärfen</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Whether the brush reaches all that is inside it, or only along the surface</source>
        <translation>Ob der Pinsel alles in seinem Inneren erfasst oder nur entlang der Oberfläche wirkt</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Paints the twin joint on the other side too.</source>
        <translation>Malt auch das Gegenstück des Gelenks auf der anderen Seite.</translation>
    </message>
    <message>
        <source>%L1  %2</source>
        <translation>%L1  %2</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>What the brush does. Distance shares the weight among the selected joints by their distance. Snapshot paints the chosen snapshot back in.</source>
        <translation>Was der Pinsel tut. Abstand verteilt das Gewicht nach Abstand auf die gewählten Gelenke. Schnappschuss malt den gewählten Schnappschuss zurück.</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Schnappschuss</translation>
    </message>
</context>
<context>
    <name>sinew::CameraActions</name>
    <message>
        <source>Add a camera first, from the View menu.</source>
        <translation>Fügen Sie zuerst im Menü Ansicht eine Kamera hinzu.</translation>
    </message>
    <message>
        <source>Add Camera Here</source>
        <translation>Kamera hier hinzufügen</translation>
    </message>
    <message>
        <source>Adds a camera that looks from where you do.</source>
        <translation>Fügt eine Kamera mit Ihrem jetzigen Blick hinzu.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Add Camera on Joint</source>
        <translation>Kamera am Gelenk hinzufügen</translation>
    </message>
    <message>
        <source>Adds a camera that the selected node carries. On a head it sees what the character does.</source>
        <translation>Fügt eine Kamera hinzu, die der ausgewählte Knoten trägt. Am Kopf sieht sie, was die Figur sieht.</translation>
    </message>
    <message>
        <source>Look Through Camera</source>
        <translation>Durch die Kamera sehen</translation>
    </message>
    <message>
        <source>The selected camera, or else the last one that was used. Moving the view lets go of it.</source>
        <translation>Die ausgewählte Kamera, sonst die zuletzt benutzte. Bewegen der Ansicht verlässt sie.</translation>
    </message>
    <message>
        <source>Move Camera to View</source>
        <translation>Kamera zur Ansicht bewegen</translation>
    </message>
    <message>
        <source>Puts the camera where you look from. With auto-key, that makes a key.</source>
        <translation>Setzt die Kamera an Ihren Blickpunkt. Mit Auto-Key entsteht dabei ein Key.</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>Kameras</translation>
    </message>
</context>
<context>
    <name>sinew::ChainNamePrompt</name>
    <message>
        <source>Name this chain: tail, ear, hair…</source>
        <translation>Kette benennen: tail, ear, hair…</translation>
    </message>
    <message>
        <source>Enter: name it · Esc: leave it</source>
        <translation>Eingabe: benennen · Esc: belassen</translation>
    </message>
</context>
<context>
    <name>sinew::CharacterBar</name>
    <message>
        <source>Open or build something first.</source>
        <translation>Öffnen oder erstellen Sie zuerst etwas.</translation>
    </message>
    <message>
        <source>Rename Character…</source>
        <translation>Figur umbenennen…</translation>
    </message>
    <message>
        <source>Give to Character…</source>
        <translation>Einer Figur zuweisen…</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Delete Character</source>
        <translation>Figur löschen</translation>
    </message>
    <message>
        <source>Deletes the selected character with its meshes and its keys.</source>
        <translation>Löscht die ausgewählte Figur mit ihren Meshes und Keys.</translation>
    </message>
    <message>
        <source>The character that rigging, binding, retargeting and poses act on. Clicking a character chooses it too.</source>
        <translation>Die Figur, auf die Rigging, Binden, Retargeting und Posen wirken. Auch ein Klick auf eine Figur wählt sie.</translation>
    </message>
</context>
<context>
    <name>sinew::Checklist</name>
    <message>
        <source>Checklist</source>
        <translation>Checkliste</translation>
    </message>
    <message>
        <source>Leads you through rigging, binding, animating and exporting.</source>
        <translation>Führt Sie durch Rigging, Binden, Animieren und Exportieren.</translation>
    </message>
    <message>
        <source>Hide the checklist</source>
        <translation>Checkliste ausblenden</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Rig</translation>
    </message>
    <message>
        <source>The skeleton is in place. To correct a joint, drag it.</source>
        <translation>Das Skelett steht. Um ein Gelenk zu korrigieren, ziehen Sie es.</translation>
    </message>
    <message>
        <source>Open the model that you want to animate.</source>
        <translation>Öffnen Sie das Modell, das Sie animieren möchten.</translation>
    </message>
    <message>
        <source>A character needs a skeleton. Auto-Rig fits one into the mesh.</source>
        <translation>Eine Figur braucht ein Skelett. „Auto-Rig“ passt eines in das Mesh ein.</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Press Space to play. Pose on more frames for more keys, and drag the keys below to retime them.</source>
        <translation>Die Leertaste startet die Wiedergabe. Posen in weiteren Frames ergeben weitere Keys. Ziehen Sie die Keys unten, um ihr Timing zu ändern.</translation>
    </message>
    <message>
        <source>Motion is kept in clips. Start one.</source>
        <translation>Bewegung wird in Clips gespeichert. Legen Sie einen an.</translation>
    </message>
    <message>
        <source>Bind</source>
        <translation>Binden</translation>
    </message>
    <message>
        <source>The skin follows the skeleton. Right-click a limb to see its joint&apos;s weights, and drag to paint.</source>
        <translation>Der Skin folgt dem Skelett. Klicken Sie mit rechts auf eine Gliedmaße, um die Gewichte ihres Gelenks zu sehen, und ziehen Sie zum Malen.</translation>
    </message>
    <message>
        <source>Binding makes the mesh follow the skeleton.</source>
        <translation>Durch das Binden folgt das Mesh dem Skelett.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>That file is ready for your engine. Save the project too, to go on with it later.</source>
        <translation>Die Datei ist bereit für Ihre Engine. Speichern Sie auch das Projekt, um später daran weiterzuarbeiten.</translation>
    </message>
    <message>
        <source>Choose your engine on the right, then export.</source>
        <translation>Wählen Sie rechts Ihre Engine und exportieren Sie dann.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Not done yet</source>
        <translation>Noch nicht erledigt</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Controls make a character quick to pose: its feet stay put while its body moves.</source>
        <translation>Mit Controllern ist eine Figur schnell posiert: Die Füße bleiben stehen, während der Körper sich bewegt.</translation>
    </message>
    <message>
        <source>Start from a walk that suits its legs, or add an empty clip with the + on the left.</source>
        <translation>Beginnen Sie mit einem Gang, der zu den Beinen passt, oder legen Sie mit dem + links einen leeren Clip an.</translation>
    </message>
    <message>
        <source>Click a later frame in the ruler below. Then click a hand or a foot and drag its handles: that makes keys.</source>
        <translation>Klicken Sie unten im Lineal auf einen späteren Frame. Klicken Sie dann auf Hand oder Fuß und ziehen Sie die Griffe: Das setzt Keys.</translation>
    </message>
    <message>
        <source>If a joint is out of place, drag it. Then press Create Rig, above the view.</source>
        <translation>Ziehen Sie ein falsch sitzendes Gelenk an seinen Platz. Klicken Sie dann über der Ansicht auf „Rig erstellen“.</translation>
    </message>
</context>
<context>
    <name>sinew::ClipList</name>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Rest pose</source>
        <translation>Ruhepose</translation>
    </message>
    <message>
        <source>Rename Clip</source>
        <translation>Clip umbenennen</translation>
    </message>
    <message>
        <source>%1
Ctrl or Shift selects several. Double-click to rename, and right-click for more.</source>
        <translation>%1
Strg oder Umschalt wählt mehrere. Doppelklick benennt um, Rechtsklick zeigt mehr.</translation>
    </message>
</context>
<context>
    <name>sinew::ConstraintList</name>
    <message>
        <source>There are none. Create Controls adds them, as does the Animate menu.</source>
        <translation>Es gibt keine. „Controller erstellen“ und das Menü Animieren fügen welche hinzu.</translation>
    </message>
    <message>
        <source>How strongly it acts where a clip has no keys for it</source>
        <translation>Wie stark es wirkt, wo ein Clip keine Keys dafür hat</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Removes the chosen constraint. What IK plays is baked into the joints first.</source>
        <translation>Entfernt den gewählten Constraint. Was IK spielt, wird vorher in die Gelenke gebacken.</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Constraints</translation>
    </message>
    <message>
        <source>Click a constraint to select its node and change it.</source>
        <translation>Klicken Sie auf einen Constraint, um seinen Knoten auszuwählen und ihn zu ändern.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>IK</source>
        <translation>IK</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Aim</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>Krümmung</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Folgt</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>Getragen</translation>
    </message>
    <message>
        <source>How the joints are turned to reach the target</source>
        <translation>Wie die Gelenke zum Ziel gedreht werden</translation>
    </message>
    <message>
        <source>The last share of the reach that the limb eases into</source>
        <translation>Der letzte Anteil der Reichweite, in den die Gliedmaße weich übergeht</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Weichheit</translation>
    </message>
    <message>
        <source>How much the bones lengthen to reach the target, from 0 to 1</source>
        <translation>Wie weit sich die Knochen zum Ziel hin verlängern, von 0 bis 1</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Dehnung</translation>
    </message>
    <message>
        <source>Else the end keeps its own turn.</source>
        <translation>Sonst behält das Ende seine eigene Drehung.</translation>
    </message>
    <message>
        <source>The limits are set on the Joints page.</source>
        <translation>Die Grenzen werden auf der Seite Gelenke gesetzt.</translation>
    </message>
</context>
<context>
    <name>sinew::ConstraintSection</name>
    <message>
        <source>The last share of the reach that the limb eases into, so that a knee does not snap straight</source>
        <translation>Der letzte Anteil der Reichweite, in den die Gliedmaße sanft übergeht, damit ein Knie nicht ruckartig durchstreckt</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fixiert</translation>
    </message>
    <message>
        <source>IK blend</source>
        <translation>IK-Anteil</translation>
    </message>
    <message>
        <source>0 plays the joints&apos; own keys, 1 reaches for the target. A change makes a key.</source>
        <translation>0 spielt die eigenen Keys der Gelenke ab, 1 greift nach dem Ziel. Eine Änderung setzt einen Key.</translation>
    </message>
    <message>
        <source>Foot roll</source>
        <translation>Abrollen</translation>
    </message>
    <message>
        <source>In degrees: below 0 onto the heel, above onto the ball and then the tip. A change makes a key.</source>
        <translation>In Grad: unter 0 auf die Ferse, darüber auf den Ballen und dann auf die Spitze. Eine Änderung setzt einen Key.</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Weichheit</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Aim</translation>
    </message>
    <message>
        <source>How far it turns to its target. A change makes a key.</source>
        <translation>Wie weit sich der Knoten zu seinem Ziel dreht. Eine Änderung setzt einen Key.</translation>
    </message>
    <message>
        <source>Remove the aim</source>
        <translation>Aim entfernen</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>The part of the other joint&apos;s turn that it takes. A change makes a key.</source>
        <translation>Der übernommene Teil der Drehung des anderen Gelenks. Eine Änderung setzt einen Key.</translation>
    </message>
    <message>
        <source>Remove the share</source>
        <translation>Anteil entfernen</translation>
    </message>
    <message>
        <source>What it follows from this frame on. It does not jump.</source>
        <translation>Wem der Knoten ab diesem Frame folgt. Er springt dabei nicht.</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Folgt</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>Der Welt</translation>
    </message>
    <message>
        <source>Foot bank</source>
        <translation>Kippen</translation>
    </message>
    <message>
        <source>In degrees: above 0 onto the outer edge, below onto the inner. A change makes a key.</source>
        <translation>In Grad: über 0 auf die Außenkante, darunter auf die Innenkante. Eine Änderung setzt einen Key.</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>Krümmung</translation>
    </message>
    <message>
        <source>1 makes a fist, or folds a wing. A change makes a key.</source>
        <translation>1 ballt die Faust oder faltet einen Flügel. Eine Änderung setzt einen Key.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Spreizung</translation>
    </message>
    <message>
        <source>1 spreads the fingers. A change makes a key.</source>
        <translation>1 spreizt die Finger. Eine Änderung setzt einen Key.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Dehnung</translation>
    </message>
    <message>
        <source>At 1 the bones lengthen to reach the target. A change makes a key.</source>
        <translation>Bei 1 verlängern sich die Knochen bis zum Ziel. Eine Änderung setzt einen Key.</translation>
    </message>
    <message>
        <source>Click what it is to follow.</source>
        <translation>Klicken Sie auf das, dem es folgen soll.</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Brust</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Pick a node…</source>
        <translation>Knoten wählen…</translation>
    </message>
    <message>
        <source>Visible in the game</source>
        <translation>Im Spiel sichtbar</translation>
    </message>
    <message>
        <source>Switches it and all under it on or off. A change makes a key.</source>
        <translation>Schaltet es und alles darunter ein oder aus. Eine Änderung setzt einen Key.</translation>
    </message>
</context>
<context>
    <name>sinew::ContactLanes</name>
    <message>
        <source>Foot contacts</source>
        <translation>Fußkontakte</translation>
    </message>
    <message>
        <source>When each foot is planted. Drag to add a contact, or drag a bar or its ends; Ctrl+drag erases, and a double-click removes a bar. Then press Lock Feet.</source>
        <translation>Wann welcher Fuß aufgesetzt ist. Ziehen Sie, um einen Kontakt hinzuzufügen, oder ziehen Sie einen Balken oder seine Enden; Strg+Ziehen radiert, ein Doppelklick entfernt einen Balken. Klicken Sie dann auf „Füße festsetzen“.</translation>
    </message>
    <message>
        <source>Foot contacts appear here, for a skeleton with legs.</source>
        <translation>Bei einem Skelett mit Beinen erscheinen hier die Fußkontakte.</translation>
    </message>
    <message>
        <source>Press Detect Contacts, or drag along a foot&apos;s lane to mark when it is planted.</source>
        <translation>Klicken Sie auf „Kontakte erkennen“ oder ziehen Sie in der Spur eines Fußes, um zu markieren, wann er aufgesetzt ist.</translation>
    </message>
</context>
<context>
    <name>sinew::ControlsFeature</name>
    <message>
        <source>Build a skeleton first.</source>
        <translation>Erstellen Sie zuerst ein Skelett.</translation>
    </message>
    <message>
        <source>Create Controls</source>
        <translation>Controller erstellen</translation>
    </message>
    <message>
        <source>Bake and Remove Controls</source>
        <translation>Controller backen und entfernen</translation>
    </message>
    <message>
        <source>Use Create Controls first.</source>
        <translation>Verwenden Sie zuerst „Controller erstellen“.</translation>
    </message>
    <message>
        <source>Bake to IK or FK…</source>
        <translation>Auf IK oder FK backen…</translation>
    </message>
    <message>
        <source>Select All Controls</source>
        <translation>Alle Controller</translation>
    </message>
    <message>
        <source>Selects all that poses the character, as for keying a whole pose.</source>
        <translation>Wählt alles aus, was die Figur posiert, etwa um eine ganze Pose zu keyen.</translation>
    </message>
    <message>
        <source>Save Selection…</source>
        <translation>Auswahl speichern…</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Constraints</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Picker</translation>
    </message>
</context>
<context>
    <name>sinew::CoveragePlot</name>
    <message>
        <source>Coverage of speeds and turning rates</source>
        <translation>Abdeckung der Geschwindigkeiten und Drehraten</translation>
    </message>
    <message>
        <source>The brighter a cell, the more seconds of motion the library has at that speed and turning rate. Dark cells are what it lacks.</source>
        <translation>Je heller eine Zelle, desto mehr Sekunden Bewegung enthält die Bibliothek bei dieser Geschwindigkeit und Drehrate. Dunkle Zellen zeigen, was ihr fehlt.</translation>
    </message>
    <message>
        <source>%L1 m/s</source>
        <translation>%L1 m/s</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Turning, degrees a second</source>
        <translation>Drehung in Grad pro Sekunde</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>What the path needs</source>
        <translation>Was der Pfad braucht</translation>
    </message>
    <message>
        <source>What the takes have</source>
        <translation>Was die Takes bieten</translation>
    </message>
</context>
<context>
    <name>sinew::CurveLegend</name>
    <message>
        <source>Curves to show</source>
        <translation>Angezeigte Kurven</translation>
    </message>
    <message>
        <source>Click the node&apos;s name for all its curves, or a property or an axis for only that. Shift or Ctrl adds and removes.</source>
        <translation>Klicken Sie auf den Namen des Knotens für alle seine Kurven oder auf eine Eigenschaft oder Achse für nur diese. Umschalt oder Strg fügt hinzu und entfernt.</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>sinew::CurvePlot</name>
    <message>
        <source>±%1%2/s</source>
        <translation>±%1%2/s</translation>
    </message>
    <message>
        <source>±%1%2/s²</source>
        <translation>±%1%2/s²</translation>
    </message>
    <message>
        <source>Velocity, dashed: %1</source>
        <translation>Geschwindigkeit, gestrichelt: %1</translation>
    </message>
    <message>
        <source>Acceleration, dotted: %1</source>
        <translation>Beschleunigung, gepunktet: %1</translation>
    </message>
</context>
<context>
    <name>sinew::CurveView</name>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Select a joint to see its curves.</source>
        <translation>Wählen Sie ein Gelenk aus, um seine Kurven zu sehen.</translation>
    </message>
    <message>
        <source>The selection has no keys here. Turn it, or press %1.</source>
        <translation>Die Auswahl hat hier keine Keys. Drehen Sie sie oder drücken Sie %1.</translation>
    </message>
</context>
<context>
    <name>sinew::CyclePanel</name>
    <message>
        <source>The kind of cycle that is added next</source>
        <translation>Die Art des nächsten Zyklus</translation>
    </message>
    <message>
        <source>Add Cycle</source>
        <translation>Zyklus hinzufügen</translation>
    </message>
    <message>
        <source>Adds a loop made from the character&apos;s parts, and plays it.</source>
        <translation>Fügt eine aus den Körperteilen erzeugte Schleife hinzu und spielt sie ab.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Times the speed that suits its legs</source>
        <translation>Vielfaches des Tempos, das zu den Beinen passt</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Schrittlänge</translation>
    </message>
    <message>
        <source>At the same speed, a longer stride is a slower beat.</source>
        <translation>Bei gleichem Tempo bedeutet ein längerer Schritt einen langsameren Takt.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Federn</translation>
    </message>
    <message>
        <source>How far the body rises and falls</source>
        <translation>Wie weit der Körper sich hebt und senkt</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>Schwung</translation>
    </message>
    <message>
        <source>How far the hips, the shoulders and the tail swing</source>
        <translation>Wie weit Hüfte, Schultern und Schwanz schwingen</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Forwards, in degrees</source>
        <translation>Nach vorn, in Grad</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>A heavy body sinks deeper, keeps its feet down longer and lags more.</source>
        <translation>Ein schwerer Körper sinkt tiefer, lässt die Füße länger am Boden und hängt mehr nach.</translation>
    </message>
    <message>
        <source>Arm swing</source>
        <translation>Armschwung</translation>
    </message>
    <message>
        <source>How far arms, wings and fins swing</source>
        <translation>Wie weit Arme, Flügel und Flossen schwingen</translation>
    </message>
    <message>
        <source>The sliders change this clip as it plays, until you edit its keys.</source>
        <translation>Die Regler ändern diesen Clip beim Abspielen, bis Sie seine Keys bearbeiten.</translation>
    </message>
    <message>
        <source>The sliders are for the next cycle that you add.</source>
        <translation>Die Regler gelten für den nächsten Zyklus.</translation>
    </message>
</context>
<context>
    <name>sinew::DopeRows</name>
    <message>
        <source>Keys of the selection</source>
        <translation>Keys der Auswahl</translation>
    </message>
    <message>
        <source>All keys</source>
        <translation>Alle Keys</translation>
    </message>
</context>
<context>
    <name>sinew::DopeSheet</name>
    <message>
        <source>Dope sheet</source>
        <translation>Dope-Sheet</translation>
    </message>
    <message>
        <source>No keys yet. Select a joint and turn it, or press %1.</source>
        <translation>Noch keine Keys. Wählen Sie ein Gelenk aus und drehen Sie es oder drücken Sie %1.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Only the selection is listed. Select a joint, and turn it or press %1.</source>
        <translation>Nur die Auswahl wird aufgelistet. Wählen Sie ein Gelenk aus und drehen Sie es oder drücken Sie %1.</translation>
    </message>
</context>
<context>
    <name>sinew::DriveTool</name>
    <message>
        <source>Arrows or WASD: drive · Hold the mouse: lead · Shift: faster · R: record · Esc: stop</source>
        <translation>Pfeiltasten oder WASD: steuern · Maustaste halten: führen · Umschalt: schneller · R: aufnehmen · Esc: beenden</translation>
    </message>
    <message>
        <source> m/s</source>
        <translation> m/s</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Starts recording the drive, or ends it and adds it as a clip. (R)</source>
        <translation>Startet die Aufnahme des Laufs oder beendet sie und fügt sie als Clip hinzu. (R)</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>The speed to ask for, in metres a second. Left empty, it is a usual one of the takes.</source>
        <translation>Das gewünschte Tempo in Metern pro Sekunde. Ohne Angabe gilt ein übliches Tempo der Takes.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Umschalt</translation>
    </message>
    <message>
        <source>The speed with Shift held, in metres a second. Left empty, it is a fast one of the takes.</source>
        <translation>Das Tempo bei gedrückter Umschalttaste in Metern pro Sekunde. Ohne Angabe gilt ein hohes Tempo der Takes.</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>The library changed during the drive, so it was not recorded.</source>
        <translation>Die Bibliothek hat sich während des Laufs geändert, daher wurde er nicht aufgenommen.</translation>
    </message>
    <message>
        <source>Press an arrow key or hold the mouse on the floor to drive.</source>
        <translation>Drücken Sie zum Steuern eine Pfeiltaste oder halten Sie die Maustaste auf dem Boden gedrückt.</translation>
    </message>
    <message>
        <source>Matched: %1, mirrored, at %2 s · cost %3</source>
        <translation>Treffer: %1, gespiegelt, bei %2 s · Kosten %3</translation>
    </message>
    <message>
        <source>Matched: %1 at %2 s · cost %3</source>
        <translation>Treffer: %1 bei %2 s · Kosten %3</translation>
    </message>
    <message>
        <source>Wanted: %L1 m/s</source>
        <translation>Gewünscht: %L1 m/s</translation>
    </message>
    <message>
        <source>Recording: %L1 s</source>
        <translation>Aufnahme: %L1 s</translation>
    </message>
</context>
<context>
    <name>sinew::DriverDialog</name>
    <message>
        <source>Reads</source>
        <translation>Liest</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Mal</translation>
    </message>
    <message>
        <source>No other</source>
        <translation>Keine weitere</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>Steuert</translation>
    </message>
    <message>
        <source>A shape</source>
        <translation>Eine Form</translation>
    </message>
    <message>
        <source>A joint&apos;s turn</source>
        <translation>Drehung eines Gelenks</translation>
    </message>
    <message>
        <source>A joint&apos;s position</source>
        <translation>Position eines Gelenks</translation>
    </message>
    <message>
        <source>A joint&apos;s scale</source>
        <translation>Skalierung eines Gelenks</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
</context>
<context>
    <name>sinew::DriverPanel</name>
    <message>
        <source>A driver makes a joint&apos;s angle, a pose, a control or other shapes move a shape or a joint. Pose what it should read, then add one.</source>
        <translation>Mit einem Treiber bewegen ein Gelenkwinkel, eine Pose, ein Controller oder andere Formen eine Form oder ein Gelenk. Posieren Sie, was er lesen soll, und fügen Sie dann einen hinzu.</translation>
    </message>
    <message>
        <source>What is read at the chosen point: degrees, metres or an amount</source>
        <translation>Was am gewählten Punkt gelesen wird: Grad, Meter oder ein Anteil</translation>
    </message>
    <message>
        <source>What the driver adds there: an amount, degrees, metres or a share of the scale</source>
        <translation>Was der Treiber dort hinzufügt: ein Anteil, Grad, Meter oder ein Teil der Skalierung</translation>
    </message>
    <message>
        <source>The axis that is read, in the node&apos;s own axes</source>
        <translation>Die gelesene Achse, in den eigenen Achsen des Knotens</translation>
    </message>
    <message>
        <source>Along or about what the joint is driven, in its own axes</source>
        <translation>Entlang oder um welche Achse das Gelenk gesteuert wird, in seinen eigenen Achsen</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>A muted driver adds nothing.</source>
        <translation>Ein stummer Treiber fügt nichts hinzu.</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Goes on beyond the curve&apos;s ends, rather than holding them.</source>
        <translation>Läuft über die Enden der Kurve hinaus weiter, statt sie zu halten.</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Liest</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>Steuert</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>What each driver reads, and what it drives</source>
        <translation>Was jeder Treiber liest und was er steuert</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
</context>
<context>
    <name>sinew::DriverPlot</name>
    <message>
        <source>The driver&apos;s curve</source>
        <translation>Die Kurve des Treibers</translation>
    </message>
    <message>
        <source>Drag a point or its slope; Alt moves one side of a slope. Double-click adds a point, and Delete or a right click removes one.</source>
        <translation>Ziehen Sie einen Punkt oder seine Steigung; Alt bewegt nur eine Seite. Ein Doppelklick fügt einen Punkt hinzu, Entf oder ein Rechtsklick entfernt ihn.</translation>
    </message>
</context>
<context>
    <name>sinew::EncodingDialog</name>
    <message>
        <source>Text Encoding</source>
        <translation>Textkodierung</translation>
    </message>
    <message>
        <source>Encodings in which the names are not valid are greyed out.</source>
        <translation>Kodierungen, in denen die Namen ungültig sind, sind ausgegraut.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>The names read</source>
        <translation>Die Namen lauten</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Vereinfachtes Chinesisch</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Traditionelles Chinesisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thailändisch</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamesisch</translation>
    </message>
    <message>
        <source>The names in %1 are not in UTF-8. Choose the line in which they read right.</source>
        <translation>Die Namen in %1 sind nicht in UTF-8. Wählen Sie die Zeile, in der sie richtig erscheinen.</translation>
    </message>
</context>
<context>
    <name>sinew::EventRow</name>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>The event&apos;s name</source>
        <translation>Name des Ereignisses</translation>
    </message>
    <message>
        <source>Rename Event</source>
        <translation>Ereignis umbenennen</translation>
    </message>
    <message>
        <source>Delete Event</source>
        <translation>Ereignis löschen</translation>
    </message>
    <message>
        <source>Drag an event or its end, double-click to rename it, and right-click for its length and value.</source>
        <translation>Ziehen Sie ein Ereignis oder sein Ende. Ein Doppelklick benennt es um, ein Rechtsklick führt zu Länge und Wert.</translation>
    </message>
    <message>
        <source>The event&apos;s value</source>
        <translation>Der Wert des Ereignisses</translation>
    </message>
    <message>
        <source>Set Value</source>
        <translation>Wert festlegen</translation>
    </message>
    <message>
        <source>End at This Frame</source>
        <translation>Auf diesem Frame enden</translation>
    </message>
</context>
<context>
    <name>sinew::ExportCommands</name>
    <message>
        <source>Open or build something first.</source>
        <translation>Öffnen oder erstellen Sie zuerst etwas.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export As…</source>
        <translation>Export als…</translation>
    </message>
    <message>
        <source>Export Pose…</source>
        <translation>Pose exportieren…</translation>
    </message>
    <message>
        <source>Writes the meshes as they are posed now to an OBJ file.</source>
        <translation>Schreibt die Meshes in ihrer aktuellen Pose in eine OBJ-Datei.</translation>
    </message>
    <message>
        <source>Playblast…</source>
        <translation>Playblast…</translation>
    </message>
    <message>
        <source>Draws the clip as numbered PNG files, for review.</source>
        <translation>Rendert den Clip zur Durchsicht als nummerierte PNG-Dateien.</translation>
    </message>
    <message>
        <source>FBX (*.fbx)</source>
        <translation>FBX (*.fbx)</translation>
    </message>
    <message>
        <source>Motion capture (*.bvh)</source>
        <translation>Motion Capture (*.bvh)</translation>
    </message>
    <message>
        <source>Binary glTF (*.glb)</source>
        <translation>Binäres glTF (*.glb)</translation>
    </message>
    <message>
        <source>Text glTF (*.gltf)</source>
        <translation>Text-glTF (*.gltf)</translation>
    </message>
    <message>
        <source>Export Pose</source>
        <translation>Pose exportieren</translation>
    </message>
    <message>
        <source>Wavefront OBJ (*.obj)</source>
        <translation>Wavefront OBJ (*.obj)</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 wird exportiert</translation>
    </message>
    <message>
        <source>Exported %L1 files to %2.</source>
        <translation>Nach %2 exportierte Dateien: %L1.</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 wurde exportiert.</translation>
    </message>
    <message>
        <source>Writes every export set, with the choices in the Export workspace. The first time, it asks for the file.</source>
        <translation>Schreibt jedes Exportset mit den Einstellungen im Arbeitsbereich Export. Beim ersten Mal wird nach der Datei gefragt.</translation>
    </message>
    <message>
        <source>Exports the current set to another file or in another format.</source>
        <translation>Exportiert das aktuelle Set in eine andere Datei oder in einem anderen Format.</translation>
    </message>
    <message>
        <source>Export “%1”</source>
        <translation>„%1“ exportieren</translation>
    </message>
    <message>
        <source>Exporting %L1 sets</source>
        <translation>%L1 Sets werden exportiert</translation>
    </message>
    <message>
        <source>Exported %L1 sets.</source>
        <translation>%L1 Sets wurden exportiert.</translation>
    </message>
    <message>
        <source>VRM avatar (*.vrm)</source>
        <translation>VRM-Avatar (*.vrm)</translation>
    </message>
    <message>
        <source>VRM animation (*.vrma)</source>
        <translation>VRM-Animation (*.vrma)</translation>
    </message>
</context>
<context>
    <name>sinew::ExportPanel</name>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>By size</source>
        <translation>Nach Größe</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>The ticked clips are exported.</source>
        <translation>Die angehakten Clips werden exportiert.</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>There are no clips yet; the model and its skeleton are exported alone.</source>
        <translation>Es gibt noch keine Clips; nur das Modell und sein Skelett werden exportiert.</translation>
    </message>
    <message>
        <source>The unkeyed pose is not exported.</source>
        <translation>Die Pose ohne Key wird nicht exportiert.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Applies what the engine needs: its format, influences, kind of keys, root and names.</source>
        <translation>Stellt ein, was die Engine braucht: Format, Einflüsse, Art der Keys, Wurzel und Namen.</translation>
    </message>
    <message>
        <source>What becomes of the travel over the ground: it stays, goes to a root bone for the engine to apply, or is removed so that clips play on the spot.</source>
        <translation>Was mit der Fortbewegung über den Boden geschieht: Sie bleibt, geht an einen Wurzelknochen, damit die Engine sie anwendet, oder wird entfernt, sodass Clips auf der Stelle laufen.</translation>
    </message>
    <message>
        <source> fps</source>
        <translation> fps</translation>
    </message>
    <message>
        <source>Rename a humanoid for the engine</source>
        <translation>Humanoid für Engine umbenennen</translation>
    </message>
    <message>
        <source>Bake frames</source>
        <translation>Frames backen</translation>
    </message>
    <message>
        <source>A file each</source>
        <translation>Je eine Datei</translation>
    </message>
    <message>
        <source>Writes one file for each clip, named after it.</source>
        <translation>Schreibt für jeden Clip eine nach ihm benannte Datei.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>The model and its skeleton are exported alone.</source>
        <translation>Nur das Modell und sein Skelett werden exportiert.</translation>
    </message>
    <message>
        <source>Open or build something first.</source>
        <translation>Öffnen oder erstellen Sie zuerst etwas.</translation>
    </message>
    <message>
        <source>Ready for %1.</source>
        <translation>Bereit für: %1.</translation>
    </message>
    <message>
        <source>Check (%L1)</source>
        <translation>Prüfung (%L1)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Checking for the engine</source>
        <translation>Prüfung für die Engine läuft</translation>
    </message>
    <message>
        <source>The ticked meshes are exported.</source>
        <translation>Die angehakten Meshes werden exportiert.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The character to export, with its own part of every clip</source>
        <translation>Die zu exportierende Figur, mit ihrem Anteil an jedem Clip</translation>
    </message>
    <message>
        <source>All characters</source>
        <translation>Alle Figuren</translation>
    </message>
    <message>
        <source>How far the skin may stray in the engine, in millimetres. Empty is 0.1 mm for a 2 m character, or 2 mm in an engine that samples its clips.</source>
        <translation>Wie weit die Haut in der Engine abweichen darf, in Millimetern. Ohne Angabe 0,1 mm bei einer 2 m großen Figur, oder 2 mm in einer Engine, die ihre Clips abtastet.</translation>
    </message>
    <message>
        <source>Writes a linear key on every frame, in frames a second. Empty fits the curves, or finds the lowest rate, to the tolerance.</source>
        <translation>Schreibt auf jedem Frame einen linearen Key, in Frames pro Sekunde. Ohne Angabe werden innerhalb der Toleranz die Kurven eingepasst oder die niedrigste Rate gesucht.</translation>
    </message>
    <message>
        <source>As needed</source>
        <translation>Nach Bedarf</translation>
    </message>
    <message>
        <source>Gives the joints the names that the engine&apos;s retargeting looks for, in the file only. For Unreal it also adds the mannequin&apos;s other joints.</source>
        <translation>Gibt den Gelenken die Namen, die das Retargeting der Engine erwartet, jedoch nur in der Datei. Für Unreal kommen die übrigen Gelenke des Mannequins hinzu.</translation>
    </message>
    <message>
        <source>Turns the joints&apos; axes as the mannequin&apos;s are, in the file only. Nothing moves.</source>
        <translation>Dreht die Achsen der Gelenke wie beim Mannequin, jedoch nur in der Datei. Nichts bewegt sich.</translation>
    </message>
    <message>
        <source>With the mannequin&apos;s axes</source>
        <translation>Mit den Achsen des Mannequins</translation>
    </message>
    <message>
        <source>Sets up Godot&apos;s bone map or Unity&apos;s avatar, so that other humanoids can play the clips.</source>
        <translation>Richtet Godots Bone-Map oder Unitys Avatar ein, damit andere Humanoide die Clips abspielen können.</translation>
    </message>
    <message>
        <source>Import as a humanoid</source>
        <translation>Als Humanoid importieren</translation>
    </message>
    <message>
        <source>Writes what the engine&apos;s importer needs to play the file as it plays here, with its loops, events and root motion.</source>
        <translation>Schreibt, was der Importer der Engine braucht, um die Datei wie hier abzuspielen, mit Schleifen, Ereignissen und Root Motion.</translation>
    </message>
    <message>
        <source>Write import settings</source>
        <translation>Importeinstellungen schreiben</translation>
    </message>
    <message>
        <source>What becomes of this clip&apos;s way over the floor. The default is the choice above.</source>
        <translation>Was aus dem Weg dieses Clips über den Boden wird. Standard ist die Auswahl oben.</translation>
    </message>
    <message>
        <source>What becomes of its rise, as in a jump or a climb. By default it stays as it is.</source>
        <translation>Was aus seinem Aufstieg wird, etwa beim Springen oder Klettern. Standardmäßig bleibt er, wie er ist.</translation>
    </message>
    <message>
        <source>What becomes of its turn about the vertical. The default is the choice above.</source>
        <translation>Was aus seiner Drehung um die Senkrechte wird. Standard ist die Auswahl oben.</translation>
    </message>
    <message>
        <source>Root motion of “%1”</source>
        <translation>Root Motion von „%1“</translation>
    </message>
    <message>
        <source>Motion alone</source>
        <translation>Nur Bewegung</translation>
    </message>
    <message>
        <source>Writes the model once, and only the skeleton and the motion into each clip&apos;s file.</source>
        <translation>Schreibt das Modell einmal und in die Datei jedes Clips nur Skelett und Bewegung.</translation>
    </message>
    <message>
        <source>Root motion of %L1 clips</source>
        <translation>Root Motion von %L1 Clips</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Additiv</translation>
    </message>
    <message>
        <source>Exports the clip as its difference from a pose, for the engine to add to other motion. Another clip stands for its first frame.</source>
        <translation>Exportiert den Clip als Differenz zu einer Pose, die die Engine zu anderer Bewegung addiert. Ein anderer Clip steht für seinen ersten Frame.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>To its first frame</source>
        <translation>Zum ersten Frame</translation>
    </message>
    <message>
        <source>To this frame</source>
        <translation>Zu diesem Frame</translation>
    </message>
    <message>
        <source>To frame %L1</source>
        <translation>Zu Frame %L1</translation>
    </message>
    <message>
        <source>Search clips</source>
        <translation>Clips suchen</translation>
    </message>
    <message>
        <source>Ticks every clip that is listed.</source>
        <translation>Hakt alle aufgeführten Clips an.</translation>
    </message>
    <message>
        <source>Unticks every clip that is listed.</source>
        <translation>Entfernt den Haken bei allen aufgeführten Clips.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Avatar Terms…</source>
        <translation>Avatar-Bedingungen…</translation>
    </message>
    <message>
        <source>Add Levels of Detail…</source>
        <translation>Detailstufen hinzufügen…</translation>
    </message>
    <message>
        <source>Use as Level of Detail…</source>
        <translation>Als Detailstufe verwenden…</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
</context>
<context>
    <name>sinew::ExportSetBar</name>
    <message>
        <source>The export set that is shown. Type here to rename it. Export writes all of them.</source>
        <translation>Das angezeigte Exportset. Tippen Sie hier, um es umzubenennen. Exportieren schreibt alle Sets.</translation>
    </message>
    <message>
        <source>The export set&apos;s name</source>
        <translation>Der Name des Exportsets</translation>
    </message>
    <message>
        <source>Delete this export set. A project keeps at least one.</source>
        <translation>Dieses Exportset löschen. Ein Projekt behält mindestens eines.</translation>
    </message>
    <message>
        <source>Add an export set: another file, with choices of its own</source>
        <translation>Exportset hinzufügen: eine weitere Datei mit eigenen Einstellungen</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
</context>
<context>
    <name>sinew::FaceBoard</name>
    <message>
        <source>Face</source>
        <translation>Gesicht</translation>
    </message>
    <message>
        <source>Drag a handle. Shift moves both sides, and a double-click lets go of it. Page Up and Page Down choose one, and the arrows move it.</source>
        <translation>Ziehen Sie einen Griff. Umschalt bewegt beide Seiten, ein Doppelklick setzt ihn zurück. Bild auf und Bild ab wählen einen, die Pfeiltasten bewegen ihn.</translation>
    </message>
    <message>
        <source>Shapes that are named as ARKit&apos;s, such as eyeBlinkLeft, or as visemes get their handles here.</source>
        <translation>Formen, die wie bei ARKit (etwa eyeBlinkLeft) oder als Viseme benannt sind, erhalten hier ihre Griffe.</translation>
    </message>
</context>
<context>
    <name>sinew::FieldForm</name>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Ohne Wert</translation>
    </message>
    <message>
        <source> m/s</source>
        <translation> m/s</translation>
    </message>
    <message>
        <source> kg</source>
        <translation> kg</translation>
    </message>
    <message>
        <source>%1, in frames</source>
        <translation>%1, in Frames</translation>
    </message>
</context>
<context>
    <name>sinew::FileCommands</name>
    <message>
        <source>Build a skeleton first.</source>
        <translation>Erstellen Sie zuerst ein Skelett.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Starts an empty project.</source>
        <translation>Beginnt ein leeres Projekt.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Opens a project or a model.</source>
        <translation>Öffnet ein Projekt oder ein Modell.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import Clips…</source>
        <translation>Clips importieren…</translation>
    </message>
    <message>
        <source>Adds a file&apos;s clips to the joints of the same names.</source>
        <translation>Fügt die Clips einer Datei den gleichnamigen Gelenken hinzu.</translation>
    </message>
    <message>
        <source>Import Clips</source>
        <translation>Clips importieren</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Saves the project, keeping the previous version as a backup.</source>
        <translation>Speichert das Projekt und behält die vorige Version als Sicherung.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Saves the project under another name.</source>
        <translation>Speichert das Projekt unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>Recover Unsaved Work…</source>
        <translation>Ungespeicherte Arbeit wiederherstellen…</translation>
    </message>
    <message>
        <source>Looks for work that was left when the editor last ended unexpectedly.</source>
        <translation>Sucht nach Arbeit, die beim letzten unerwarteten Beenden des Editors zurückblieb.</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>Es gibt keine ungespeicherte Arbeit zum Wiederherstellen.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>They are lost if you do not.</source>
        <translation>Andernfalls gehen sie verloren.</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>Nicht speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Sinew ended before “%1” was saved.</source>
        <translation>Sinew wurde beendet, bevor „%1“ gespeichert war.</translation>
    </message>
    <message>
        <source>The work was kept as it was at %1.</source>
        <translation>Die Arbeit wurde mit Stand vom %1 gesichert.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Delete It</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Projects and models (%1)</source>
        <translation>Projekte und Modelle (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>“%1” has been changed by another editor or program.</source>
        <translation>„%1“ wurde von einem anderen Editor oder Programm geändert.</translation>
    </message>
    <message>
        <source>Saving over it replaces those changes with yours.</source>
        <translation>Beim Überschreiben werden diese Änderungen durch Ihre ersetzt.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Sinew project (*.sinew)</source>
        <translation>Sinew-Projekt (*.sinew)</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Clear List</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>Adds another character to this project, or clips and clothes for one that is there.</source>
        <translation>Fügt dem Projekt eine weitere Figur hinzu, oder Clips und Kleidung für eine vorhandene.</translation>
    </message>
</context>
<context>
    <name>sinew::FindingsPanel</name>
    <message>
        <source>Check Deformation</source>
        <translation>Verformung prüfen</translation>
    </message>
    <message>
        <source>Bends every joint and lists where the skin tears, strays, stretches or collapses.</source>
        <translation>Beugt jedes Gelenk und listet auf, wo der Skin reißt, ausschert, sich dehnt oder einfällt.</translation>
    </message>
    <message>
        <source>Changes the weights around the chosen place, and checks again.</source>
        <translation>Ändert die Gewichte um die gewählte Stelle und prüft erneut.</translation>
    </message>
    <message>
        <source>Flaws</source>
        <translation>Mängel</translation>
    </message>
    <message>
        <source>Bends every joint, and lists the worst places.</source>
        <translation>Beugt jedes Gelenk und listet die schlechtesten Stellen auf.</translation>
    </message>
    <message>
        <source>Checking deformation</source>
        <translation>Verformung wird geprüft</translation>
    </message>
    <message>
        <source>No flaws were found.</source>
        <translation>Es wurden keine Mängel gefunden.</translation>
    </message>
    <message>
        <source>Worst first. Click one to see it.</source>
        <translation>Die schwersten zuerst. Ein Klick zeigt die Stelle.</translation>
    </message>
    <message>
        <source>Slight</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Noticeable</source>
        <translation>Merklich</translation>
    </message>
    <message>
        <source>Severe</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>sinew::GeneratePanel</name>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Makes a new clip from the library that does what the Generate page asks.</source>
        <translation>Erzeugt aus der Bibliothek einen neuen Clip nach den Angaben auf der Seite „Erzeugen“.</translation>
    </message>
    <message>
        <source>Clips in the library: %L1, and their mirror images</source>
        <translation>Clips in der Bibliothek: %L1, dazu ihre Spiegelbilder</translation>
    </message>
    <message>
        <source>Clips in the library: %L1</source>
        <translation>Clips in der Bibliothek: %L1</translation>
    </message>
    <message>
        <source>Import takes of walking, running and turning to make new motion from.</source>
        <translation>Importieren Sie Takes mit Gehen, Rennen und Wenden, um daraus neue Bewegung zu erzeugen.</translation>
    </message>
    <message>
        <source>Choose the clips to make new motion from.</source>
        <translation>Wählen Sie die Clips, aus denen neue Bewegung entstehen soll.</translation>
    </message>
    <message>
        <source>What the new clip does</source>
        <translation>Was der neue Clip tut</translation>
    </message>
    <message>
        <source>Follow the path</source>
        <translation>Dem Pfad folgen</translation>
    </message>
    <message>
        <source>Visit its points</source>
        <translation>Pfadpunkte besuchen</translation>
    </message>
    <message>
        <source>Pass through poses</source>
        <translation>Posen durchlaufen</translation>
    </message>
    <message>
        <source>Reach poses on time</source>
        <translation>Posen pünktlich erreichen</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>A smooth curve through the points, instead of straight lines.</source>
        <translation>Eine glatte Kurve durch die Punkte statt gerader Linien.</translation>
    </message>
    <message>
        <source>The speed along the path, in metres a second</source>
        <translation>Das Tempo entlang des Pfads in Metern pro Sekunde</translation>
    </message>
    <message>
        <source> m/s</source>
        <translation> m/s</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Matching may jump to any frame, as a game would. The graph keeps to its transitions.</source>
        <translation>Matching darf wie in einem Spiel zu jedem Frame springen. Der Graph hält sich an seine Übergänge.</translation>
    </message>
    <message>
        <source>Motion matching</source>
        <translation>Motion Matching</translation>
    </message>
    <message>
        <source>Motion graph</source>
        <translation>Motion-Graph</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Horizont</translation>
    </message>
    <message>
        <source>How far ahead each choice is tried out, in seconds. 0 is plain motion matching.</source>
        <translation>Wie weit jede Wahl im Voraus erprobt wird, in Sekunden. 0 ist einfaches Motion Matching.</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>How near to a point counts as visiting it, in metres</source>
        <translation>Ab welcher Nähe ein Punkt als besucht gilt, in Metern</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Umkreis</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Lenkung</translation>
    </message>
    <message>
        <source>How fast the character may be turned beyond what the takes do, in degrees a second. 0 shows what the takes can do alone.</source>
        <translation>Wie schnell die Figur über die Takes hinaus gedreht werden darf, in Grad pro Sekunde. 0 zeigt, was die Takes allein leisten.</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>Matching weights</source>
        <translation>Matching-Gewichte</translation>
    </message>
    <message>
        <source>%1: how much they count in a match. The future makes for control, and the rest for smoothness.</source>
        <translation>%1: wie stark sie beim Matching zählen. Die künftigen Werte sorgen für Kontrolle, die übrigen für flüssige Bewegung.</translation>
    </message>
    <message>
        <source>Foot positions</source>
        <translation>Fußpositionen</translation>
    </message>
    <message>
        <source>Foot velocities</source>
        <translation>Fußtempi</translation>
    </message>
    <message>
        <source>Hip velocities</source>
        <translation>Hüfttempi</translation>
    </message>
    <message>
        <source>Future positions</source>
        <translation>Künftige Positionen</translation>
    </message>
    <message>
        <source>Future headings</source>
        <translation>Künftige Richtungen</translation>
    </message>
    <message>
        <source>Choose the library&apos;s clips first.</source>
        <translation>Wählen Sie zuerst die Clips der Bibliothek.</translation>
    </message>
    <message>
        <source>Draw a path on the floor first.</source>
        <translation>Zeichnen Sie zuerst einen Pfad auf den Boden.</translation>
    </message>
    <message>
        <source>Add at least two poses first.</source>
        <translation>Fügen Sie zuerst mindestens zwei Posen hinzu.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>Posen</translation>
    </message>
    <message>
        <source>As the takes</source>
        <translation>Wie die Takes</translation>
    </message>
</context>
<context>
    <name>sinew::GestureSlider</name>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
</context>
<context>
    <name>sinew::GizmoTool</name>
    <message>
        <source>Shift+right-click: place the pivot · Drag a handle · Ctrl: steps</source>
        <translation>Umschalt+Rechtsklick: Pivot setzen · Griff ziehen · Strg: Schritte</translation>
    </message>
    <message>
        <source>Drag a handle · Ctrl: steps · Click: select · %1, %2, %3: move, rotate, scale</source>
        <translation>Griff ziehen · Strg: Schritte · Klick: auswählen · %1, %2, %3: verschieben, drehen, skalieren</translation>
    </message>
    <message>
        <source>The axes of the gizmo</source>
        <translation>Die Achsen des Gizmos</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Eltern</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Lokal</translation>
    </message>
    <message>
        <source>Each joint</source>
        <translation>Jedes Gelenk</translation>
    </message>
    <message>
        <source>Selection&apos;s centre</source>
        <translation>Mitte der Auswahl</translation>
    </message>
    <message>
        <source>Placed point</source>
        <translation>Gesetzter Punkt</translation>
    </message>
    <message>
        <source>Where a joint lands when it is moved freely</source>
        <translation>Wo ein Gelenk landet, wenn es frei verschoben wird</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Move by grid squares, turn by 15° and scale by tenths. Ctrl does the opposite.</source>
        <translation>Verschiebt um Rasterfelder, dreht um 15° und skaliert in Zehnteln. Strg bewirkt das Gegenteil.</translation>
    </message>
    <message>
        <source>With children</source>
        <translation>Mit Kindknoten</translation>
    </message>
    <message>
        <source>Whether a joint takes the joints under it along</source>
        <translation>Ob ein Gelenk die untergeordneten Gelenke mitnimmt</translation>
    </message>
    <message>
        <source>Drag: move the tip · Esc: cancel</source>
        <translation>Ziehen: Spitze verschieben · Esc: abbrechen</translation>
    </message>
    <message>
        <source>The pivot. Shift+right-click places the point, and makes it the pivot until you select something else.</source>
        <translation>Der Pivot. Umschalt+Rechtsklick setzt den Punkt und macht ihn zum Pivot, bis Sie etwas anderes auswählen.</translation>
    </message>
</context>
<context>
    <name>sinew::GraphView</name>
    <message>
        <source>Motion graph</source>
        <translation>Motion-Graph</translation>
    </message>
    <message>
        <source>The takes run clockwise round the ring, red where they are dead ends. Click a take to see its closest transitions, and a transition to preview or forbid it.</source>
        <translation>Die Takes laufen im Uhrzeigersinn um den Ring; Sackgassen sind rot. Klicken Sie auf einen Take, um seine engsten Übergänge zu sehen, und auf einen Übergang, um ihn anzusehen oder zu verbieten.</translation>
    </message>
</context>
<context>
    <name>sinew::HistoryPanel</name>
    <message>
        <source>Undo steps</source>
        <translation>Arbeitsschritte</translation>
    </message>
    <message>
        <source>Click a step to go back or forward to it.</source>
        <translation>Klicken Sie auf einen Schritt, um zu ihm zurück- oder vorzugehen.</translation>
    </message>
    <message>
        <source>Uses %1. Past %2 the oldest steps are dropped.</source>
        <translation>Belegt %1. Ab %2 werden die ältesten Schritte verworfen.</translation>
    </message>
</context>
<context>
    <name>sinew::ImportDialog</name>
    <message>
        <source>Size and Axes</source>
        <translation>Größe und Achsen</translation>
    </message>
    <message>
        <source>%1 does not say how large it is or which way is up. This is a guess: check that it stands upright and faces you.</source>
        <translation>%1 enthält keine Angabe zur Größe und dazu, wo oben ist. Dies ist eine Schätzung: Prüfen Sie, ob das Modell aufrecht steht und Ihnen zugewandt ist.</translation>
    </message>
    <message>
        <source>The size of one of the file&apos;s units, in metres</source>
        <translation>Die Größe einer Einheit der Datei in Metern</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>The unit that the file was made in</source>
        <translation>Die Einheit, in der die Datei erstellt wurde</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>The file&apos;s axis that points up</source>
        <translation>Die Achse der Datei, die nach oben zeigt</translation>
    </message>
    <message>
        <source>The file&apos;s axis that the character looks along</source>
        <translation>Die Achse der Datei, in deren Richtung die Figur blickt</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Wie üblich</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>Eine Einheit</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Blickrichtung</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>Left-handed files are mirrored as they come in.</source>
        <translation>Linkshändige Dateien werden beim Einlesen gespiegelt.</translation>
    </message>
    <message>
        <source>Right-handed</source>
        <translation>Rechtshändig</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Linkshändig</translation>
    </message>
    <message>
        <source>Height: %1 m
Width: %2 m · Depth: %3 m</source>
        <translation>Höhe: %1 m
Breite: %2 m · Tiefe: %3 m</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>How tall it is, in metres. The unit follows.</source>
        <translation>Die Höhe in Metern. Die Einheit folgt daraus.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
</context>
<context>
    <name>sinew::ImprovePanel</name>
    <message>
        <source>Improve Skin</source>
        <translation>Skin verbessern</translation>
    </message>
    <message>
        <source>Remove Improvement</source>
        <translation>Verbesserung entfernen</translation>
    </message>
    <message>
        <source>The skin has not been improved.</source>
        <translation>Der Skin wurde nicht verbessert.</translation>
    </message>
    <message>
        <source>Bind a mesh first.</source>
        <translation>Binden Sie zuerst ein Mesh.</translation>
    </message>
</context>
<context>
    <name>sinew::InfluenceList</name>
    <message>
        <source>Joints to paint</source>
        <translation>Gelenke zum Malen</translation>
    </message>
    <message>
        <source>A locked joint&apos;s weights are changed neither by painting nor by binding.</source>
        <translation>Die Gewichte eines gesperrten Gelenks ändern sich weder beim Malen noch beim Binden.</translation>
    </message>
</context>
<context>
    <name>sinew::Inspector</name>
    <message>
        <source>Select a joint or a mesh to see and change its values.</source>
        <translation>Wählen Sie ein Gelenk oder Mesh aus, um seine Werte zu sehen und zu ändern.</translation>
    </message>
    <message>
        <source>The node&apos;s name (%1)</source>
        <translation>Name des Knotens (%1)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The least turn from rest, in degrees</source>
        <translation>Die kleinste Drehung aus der Ruhepose in Grad</translation>
    </message>
    <message>
        <source>The most turn from rest, in degrees</source>
        <translation>Die größte Drehung aus der Ruhepose in Grad</translation>
    </message>
    <message>
        <source>Takes skin weight</source>
        <translation>Erhält Skin-Gewicht</translation>
    </message>
    <message>
        <source>Turn off for roots, tips and helpers. Any weight that it has goes to its parent.</source>
        <translation>Für Wurzeln, Spitzen und Hilfsgelenke ausschalten. Vorhandenes Gewicht geht an den Elternknoten.</translation>
    </message>
    <message>
        <source>Limit rotation</source>
        <translation>Rotation begrenzen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The link is the fixed place on the parent, the joint is what the pose adds, and the world is all of them multiplied.</source>
        <translation>„Link“ ist der feste Platz am Elternknoten, „Gelenk“ das, was die Pose hinzufügt, und „Welt“ das Produkt aus allen.</translation>
    </message>
    <message>
        <source>Show a matrix…</source>
        <translation>Matrix anzeigen…</translation>
    </message>
    <message>
        <source>Link matrix</source>
        <translation>Link-Matrix</translation>
    </message>
    <message>
        <source>Joint matrix</source>
        <translation>Gelenkmatrix</translation>
    </message>
    <message>
        <source>World matrix</source>
        <translation>Weltmatrix</translation>
    </message>
    <message>
        <source>Rest transform</source>
        <translation>Ruhetransformation</translation>
    </message>
    <message>
        <source>Pose (not keyed)</source>
        <translation>Pose (ohne Key)</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Pose</translation>
    </message>
    <message>
        <source>Vertices: %L1 · Triangles: %L2</source>
        <translation>Vertices: %L1 · Dreiecke: %L2</translation>
    </message>
    <message>
        <source>Joints that it follows: %L1</source>
        <translation>Gelenke, denen es folgt: %L1</translation>
    </message>
    <message>
        <source>No skin: it follows its parent rigidly</source>
        <translation>Kein Skin: folgt starr dem Elternknoten</translation>
    </message>
    <message>
        <source>Holds posing by hand and IK within a range of angles.</source>
        <translation>Hält Posieren von Hand und IK in einem Winkelbereich.</translation>
    </message>
    <message>
        <source>The field of view from the bottom of the frame to its top, in degrees</source>
        <translation>Der Bildwinkel von der Unter- zur Oberkante, in Grad</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Bildwinkel</translation>
    </message>
    <message>
        <source>The frame&apos;s width over its height: 1.78 for 16:9. Empty takes the window&apos;s.</source>
        <translation>Breite durch Höhe des Bildes: 1,78 für 16:9. Leer nimmt die des Fensters.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>What is nearer than this is cut away, in metres</source>
        <translation>Was näher ist, wird abgeschnitten, in Metern</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Nahgrenze</translation>
    </message>
</context>
<context>
    <name>sinew::Jobs</name>
    <message>
        <source>Wait for “%1” to finish, or cancel it.</source>
        <translation>Warten Sie, bis der Vorgang „%1“ fertig ist, oder brechen Sie ihn ab.</translation>
    </message>
</context>
<context>
    <name>sinew::JointMapView</name>
    <message>
        <source>The take&apos;s skeleton and the character&apos;s</source>
        <translation>Die Skelette des Takes und der Figur</translation>
    </message>
    <message>
        <source>Click a joint of the character, then the take&apos;s joint that should drive it. Drag to turn both.</source>
        <translation>Klicken Sie auf ein Gelenk der Figur und dann auf das Gelenk des Takes, das es steuern soll. Ziehen dreht beide.</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Take</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Figur</translation>
    </message>
</context>
<context>
    <name>sinew::JointTool</name>
    <message>
        <source>Click: next joint · Click a joint: branch from it · Ctrl+click a bone: insert · Right-click or Esc: end the chain</source>
        <translation>Klick: nächstes Gelenk · Klick auf Gelenk: dort abzweigen · Strg+Klick auf Knochen: einfügen · Rechtsklick oder Esc: Kette beenden</translation>
    </message>
    <message>
        <source>Click: start a chain · Click a joint: branch from it · Ctrl+click a bone: insert</source>
        <translation>Klick: Kette beginnen · Klick auf Gelenk: dort abzweigen · Strg+Klick auf Knochen: einfügen</translation>
    </message>
    <message>
        <source>Place at</source>
        <translation>Setzen auf</translation>
    </message>
    <message>
        <source>Where a new joint lands</source>
        <translation>Wo ein neues Gelenk landet</translation>
    </message>
</context>
<context>
    <name>sinew::KeyContext</name>
    <message>
        <source>Go to the Animate workspace first.</source>
        <translation>Wechseln Sie zuerst in den Arbeitsbereich „Animation“.</translation>
    </message>
    <message>
        <source>Choose or add a clip first.</source>
        <translation>Wählen oder erstellen Sie zuerst einen Clip.</translation>
    </message>
    <message>
        <source>Select keys in the dope sheet or the curves first.</source>
        <translation>Wählen Sie zuerst Keys im Dope-Sheet oder in den Kurven aus.</translation>
    </message>
    <message>
        <source>%1 in the dope sheet or the curves.</source>
        <translation>%1 im Dope-Sheet oder in den Kurven.</translation>
    </message>
    <message>
        <source>Copy Keys</source>
        <translation>Keys kopieren</translation>
    </message>
    <message>
        <source>Cut Keys</source>
        <translation>Keys ausschneiden</translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation>Keys einfügen</translation>
    </message>
    <message>
        <source>From the current frame on. %1</source>
        <translation>Ab dem aktuellen Frame. %1</translation>
    </message>
    <message>
        <source>Paste Keys Mirrored</source>
        <translation>Keys gespiegelt einfügen</translation>
    </message>
    <message>
        <source>Onto the other side. %1</source>
        <translation>Auf der anderen Seite. %1</translation>
    </message>
    <message>
        <source>Paste Keys onto Selection</source>
        <translation>Keys in Auswahl einfügen</translation>
    </message>
    <message>
        <source>Gives one node&apos;s copied keys to each selected node.</source>
        <translation>Gibt jedem ausgewählten Knoten die kopierten Keys eines Knotens.</translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation>Wählen Sie zuerst etwas aus.</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>Keys löschen</translation>
    </message>
    <message>
        <source>Snap Keys to Frames</source>
        <translation>Keys an Frames einrasten</translation>
    </message>
    <message>
        <source>Reverse Keys</source>
        <translation>Keys umkehren</translation>
    </message>
    <message>
        <source>Makes the selected keys play backwards.</source>
        <translation>Lässt die ausgewählten Keys rückwärts ablaufen.</translation>
    </message>
    <message>
        <source>%1 Tangents</source>
        <translation>Tangenten: %1</translation>
    </message>
    <message>
        <source>For the selected keys.</source>
        <translation>Für die ausgewählten Keys.</translation>
    </message>
    <message>
        <source>For the selection, or with none for every node.</source>
        <translation>Für die Auswahl oder, ohne Auswahl, für alle Knoten.</translation>
    </message>
    <message>
        <source>Euler Filter</source>
        <translation>Euler-Filter</translation>
    </message>
    <message>
        <source>Rotation as Euler Curves</source>
        <translation>Rotation als Euler-Kurven</translation>
    </message>
    <message>
        <source>They play the same, and have tangents.</source>
        <translation>Sie laufen gleich ab und haben Tangenten.</translation>
    </message>
    <message>
        <source>Rotation by Slerp</source>
        <translation>Rotation per Slerp</translation>
    </message>
    <message>
        <source>Turns from key to key on the shortest path.</source>
        <translation>Dreht auf dem kürzesten Weg von Key zu Key.</translation>
    </message>
    <message>
        <source>List Only the Selection</source>
        <translation>Nur Auswahl auflisten</translation>
    </message>
    <message>
        <source>In the dope sheet and the key table.</source>
        <translation>Im Dope-Sheet und in der Key-Tabelle.</translation>
    </message>
    <message>
        <source>Drag Keys by Whole Frames</source>
        <translation>Keys um ganze Frames ziehen</translation>
    </message>
    <message>
        <source>Ctrl does the opposite during a drag.</source>
        <translation>Strg bewirkt beim Ziehen das Gegenteil.</translation>
    </message>
    <message>
        <source>Normalise Curves</source>
        <translation>Kurven normalisieren</translation>
    </message>
    <message>
        <source>Shows each curve from -1 to 1, whatever its unit.</source>
        <translation>Zeigt jede Kurve unabhängig von ihrer Einheit von -1 bis 1.</translation>
    </message>
    <message>
        <source>Show Velocity</source>
        <translation>Geschwindigkeit anzeigen</translation>
    </message>
    <message>
        <source>Draws it dashed behind the curves.</source>
        <translation>Zeichnet sie gestrichelt hinter den Kurven.</translation>
    </message>
    <message>
        <source>Show Acceleration</source>
        <translation>Beschleunigung anzeigen</translation>
    </message>
    <message>
        <source>Draws it dotted behind the curves.</source>
        <translation>Zeichnet sie gepunktet hinter den Kurven.</translation>
    </message>
</context>
<context>
    <name>sinew::KeyDrag</name>
    <message>
        <source>Time × %1</source>
        <translation>Zeit × %1</translation>
    </message>
    <message>
        <source>Frames: %1</source>
        <translation>Frames: %1</translation>
    </message>
    <message>
        <source>Value × %1</source>
        <translation>Wert × %1</translation>
    </message>
    <message>
        <source>Value: %1</source>
        <translation>Wert: %1</translation>
    </message>
    <message>
        <source>X or Y holds it to time or value; type a number; Esc cancels</source>
        <translation>X oder Y beschränkt auf Zeit oder Wert; Zahl eingeben; Esc bricht ab</translation>
    </message>
    <message>
        <source>Type a number; Esc cancels</source>
        <translation>Zahl eingeben; Esc bricht ab</translation>
    </message>
</context>
<context>
    <name>sinew::KeyEditor</name>
    <message>
        <source>Tangents</source>
        <translation>Tangenten</translation>
    </message>
    <message>
        <source>Layer: %1</source>
        <translation>Layer: %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Scale about This Frame</source>
        <translation>Um diesen Frame skalieren</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Insert Keys on This Frame</source>
        <translation>Keys auf diesem Frame ergänzen</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Select up to This Frame</source>
        <translation>Bis zu diesem Frame auswählen</translation>
    </message>
    <message>
        <source>Select from This Frame on</source>
        <translation>Ab diesem Frame auswählen</translation>
    </message>
    <message>
        <source>Frame Selection</source>
        <translation>Auf Auswahl zoomen</translation>
    </message>
    <message>
        <source>Frame All</source>
        <translation>Auf alles zoomen</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>Easing</translation>
    </message>
</context>
<context>
    <name>sinew::KeyEditorTabs</name>
    <message>
        <source>Key editors</source>
        <translation>Key-Editoren</translation>
    </message>
    <message>
        <source>Dope sheet</source>
        <translation>Dope-Sheet</translation>
    </message>
    <message>
        <source>When each joint has keys. Drag keys to retime them, and the ends of the bar under them to scale.
The wheel zooms, and over the names it scrolls. Right-click for more.</source>
        <translation>Wann welches Gelenk Keys hat. Ziehen Sie Keys, um ihr Timing zu ändern, und die Enden des Balkens darunter, um sie zu skalieren.
Das Mausrad zoomt, über den Namen scrollt es. Rechtsklick für mehr.</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>The selected joints&apos; curves. Drag keys and tangent handles; Ctrl breaks a tangent.
A double-click adds a key, and Ctrl+wheel zooms the values. Right-click for more.</source>
        <translation>Die Kurven der ausgewählten Gelenke. Ziehen Sie Keys und Tangentengriffe; Strg bricht eine Tangente.
Ein Doppelklick ergänzt einen Key, Strg+Mausrad zoomt die Werte. Rechtsklick für mehr.</translation>
    </message>
    <message>
        <source>Key table</source>
        <translation>Key-Tabelle</translation>
    </message>
    <message>
        <source>Every key as a number, to type in or to copy to a spreadsheet.</source>
        <translation>Jeder Key als Zahl, zum Eingeben oder zum Kopieren in eine Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>Key Sliders</source>
        <translation>Key-Regler</translation>
    </message>
    <message>
        <source>Shows the sliders for the selected keys, the buffer curves and the tangents of new keys.</source>
        <translation>Zeigt die Regler für die ausgewählten Keys, die Pufferkurven und die Tangenten neuer Keys.</translation>
    </message>
</context>
<context>
    <name>sinew::KeyFields</name>
    <message>
        <source>The selected keys&apos; tangents</source>
        <translation>Die Tangenten der ausgewählten Keys</translation>
    </message>
    <message>
        <source>Shapes the spans between the selected keys, or the one after a lone key</source>
        <translation>Formt die Abschnitte zwischen den ausgewählten Keys oder den nach einem einzelnen Key</translation>
    </message>
    <message>
        <source>How the rotation gets from key to key</source>
        <translation>Wie die Rotation von Key zu Key gelangt</translation>
    </message>
    <message>
        <source>Euler curves</source>
        <translation>Euler-Kurven</translation>
    </message>
    <message>
        <source>Slerp</source>
        <translation>Slerp</translation>
    </message>
    <message>
        <source>Select keys</source>
        <translation>Keys auswählen</translation>
    </message>
    <message>
        <source>Choose a preset</source>
        <translation>Vorgabe wählen</translation>
    </message>
    <message>
        <source>Cubic quaternions</source>
        <translation>Kubische Quaternionen</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Key</translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation>Tangenten</translation>
    </message>
    <message>
        <source>Slopes</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>Easing</translation>
    </message>
    <message>
        <source>Beyond</source>
        <translation>Außerhalb</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>The frame of the first selected key. The others move with it.</source>
        <translation>Der Frame des ersten ausgewählten Keys. Die anderen wandern mit.</translation>
    </message>
    <message>
        <source>The selected keys&apos; value, in degrees for a rotation and metres for an offset</source>
        <translation>Der Wert der ausgewählten Keys, bei einer Rotation in Grad, bei einem Versatz in Metern</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>The slope into the selected keys, in their unit per second</source>
        <translation>Die Eingangssteigung der ausgewählten Keys in ihrer Einheit pro Sekunde</translation>
    </message>
    <message>
        <source>The slope out of the selected keys, in their unit per second</source>
        <translation>Die Ausgangssteigung der ausgewählten Keys in ihrer Einheit pro Sekunde</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Zyklus</translation>
    </message>
    <message>
        <source>Onward</source>
        <translation>Fortlaufend</translation>
    </message>
    <message>
        <source>Onward cycles from where the last cycle ended.</source>
        <translation>„Fortlaufend“ setzt jeden Zyklus dort an, wo der letzte endete.</translation>
    </message>
    <message>
        <source>What the curves do before their first key. %1</source>
        <translation>Was die Kurven vor ihrem ersten Key tun. %1</translation>
    </message>
    <message>
        <source>What the curves do after their last key. %1</source>
        <translation>Was die Kurven nach ihrem letzten Key tun. %1</translation>
    </message>
</context>
<context>
    <name>sinew::KeySliders</name>
    <message>
        <source>The tangents that keys get when they are set. “Like the others” steps in a clip that is stepped.</source>
        <translation>Die Tangenten, die neue Keys bekommen. „Wie die anderen“ ist in einem stufigen Clip stufig.</translation>
    </message>
    <message>
        <source>Pull, push</source>
        <translation>Ziehen, drücken</translation>
    </message>
    <message>
        <source>Left pulls the selected keys to the line between their neighbours, and right pushes them away.</source>
        <translation>Links zieht die ausgewählten Keys zur Linie zwischen ihren Nachbarn, rechts drückt sie davon weg.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Right smooths the selected keys, and left roughens them.</source>
        <translation>Rechts glättet die ausgewählten Keys, links raut sie auf.</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Takes the selected keys to the key before them, or to the one after.</source>
        <translation>Führt die ausgewählten Keys zum Key davor oder danach.</translation>
    </message>
    <message>
        <source>Makes each joint&apos;s selected keys lag behind those of the one above it, by up to four frames.</source>
        <translation>Lässt die ausgewählten Keys jedes Gelenks bis zu vier Frames hinter denen des übergeordneten zurückbleiben.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Nachziehen</translation>
    </message>
    <message>
        <source>Choose or add a clip first.</source>
        <translation>Wählen oder erstellen Sie zuerst einen Clip.</translation>
    </message>
    <message>
        <source>Keep some curves first.</source>
        <translation>Merken Sie sich zuerst Kurven.</translation>
    </message>
    <message>
        <source>Keep Curves</source>
        <translation>Kurven merken</translation>
    </message>
    <message>
        <source>Keeps the selection&apos;s curves, or all, as grey buffer curves to compare with.</source>
        <translation>Merkt die Kurven der Auswahl, oder alle, als graue Pufferkurven zum Vergleich.</translation>
    </message>
    <message>
        <source>Swap Curves</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Swaps the selection&apos;s curves, or all, with those that were kept.</source>
        <translation>Tauscht die Kurven der Auswahl, oder alle, mit den gemerkten.</translation>
    </message>
    <message>
        <source>Forget Buffer Curves</source>
        <translation>Pufferkurven verwerfen</translation>
    </message>
    <message>
        <source>Drops the curves that were kept.</source>
        <translation>Verwirft die gemerkten Kurven.</translation>
    </message>
</context>
<context>
    <name>sinew::KeyTable</name>
    <message>
        <source>Key table</source>
        <translation>Key-Tabelle</translation>
    </message>
    <message>
        <source>Frames. Click one to go there.</source>
        <translation>Frames. Ein Klick springt dorthin.</translation>
    </message>
    <message>
        <source>Add This Frame</source>
        <translation>Frame hinzufügen</translation>
    </message>
    <message>
        <source>Adds a column for the current frame, to type keys in.</source>
        <translation>Fügt eine Spalte für den aktuellen Frame hinzu, in die Sie Keys eintragen können.</translation>
    </message>
    <message>
        <source>Copy Table</source>
        <translation>Alles kopieren</translation>
    </message>
    <message>
        <source>With its names and frames, for a spreadsheet. Ctrl+C copies the selected cells.</source>
        <translation>Mit Namen und Frames, für eine Tabellenkalkulation. Strg+C kopiert die ausgewählten Zellen.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>A table with names and frames, or bare numbers from the current cell on (Ctrl+V)</source>
        <translation>Eine Tabelle mit Namen und Frames oder reine Zahlen ab der aktuellen Zelle (Strg+V)</translation>
    </message>
    <message>
        <source>Type in a cell to set a key, and clear it to remove one. Rotations are in degrees, and offsets in metres.</source>
        <translation>Eine Eingabe in einer Zelle setzt einen Key, das Leeren entfernt ihn. Rotationen sind in Grad angegeben, Versätze in Metern.</translation>
    </message>
    <message>
        <source>Select a joint to type its keys here.</source>
        <translation>Wählen Sie ein Gelenk aus, um hier seine Keys einzugeben.</translation>
    </message>
    <message>
        <source>Choose or add a clip first.</source>
        <translation>Wählen oder erstellen Sie zuerst einen Clip.</translation>
    </message>
</context>
<context>
    <name>sinew::KeyTableModel</name>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
</context>
<context>
    <name>sinew::LayerPanel</name>
    <message>
        <source>A layer corrects a clip without touching its keys. Press +, then pose: one key changes the whole clip, and more keys fade the change in and out.</source>
        <translation>Ein Layer korrigiert einen Clip, ohne dessen Keys anzutasten. Klicken Sie auf + und posieren Sie dann: Ein Key ändert den ganzen Clip, weitere Keys blenden die Änderung ein und aus.</translation>
    </message>
    <message>
        <source>How much of the layer plays</source>
        <translation>Wie stark der Layer wirkt</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Layer</translation>
    </message>
    <message>
        <source>Additive keys change what is under them; overriding keys replace it.</source>
        <translation>Additive Keys ändern, was unter ihnen liegt; ersetzende Keys treten an dessen Stelle.</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Additiv</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Ersetzend</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>The clip&apos;s own keys</source>
        <translation>Eigene Keys des Clips</translation>
    </message>
    <message>
        <source>Untick to mute. Double-click to rename.</source>
        <translation>Häkchen entfernen zum Stummschalten. Doppelklick zum Umbenennen.</translation>
    </message>
    <message>
        <source>It acts on every node.</source>
        <translation>Er wirkt auf alle Knoten.</translation>
    </message>
    <message>
        <source>Nodes that it acts on: %L1</source>
        <translation>Knoten, auf die er wirkt: %L1</translation>
    </message>
    <message>
        <source>Clips that it serves: %L1</source>
        <translation>Clips, die ihn nutzen: %L1</translation>
    </message>
</context>
<context>
    <name>sinew::LevelsPage</name>
    <message>
        <source>Delete Level</source>
        <translation>Stufe löschen</translation>
    </message>
    <message>
        <source>Levels of detail</source>
        <translation>Detailstufen</translation>
    </message>
    <message>
        <source>The error is the mean distance from the full level, in motion.</source>
        <translation>Der Fehler ist der mittlere Abstand zur vollen Stufe, in Bewegung.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>The share of the full level&apos;s triangles to keep. Seams may hold more.</source>
        <translation>Der Anteil der Dreiecke der vollen Stufe, der bleibt. Nähte können mehr festhalten.</translation>
    </message>
    <message>
        <source>The share of the joints that keep their weights. Those that move the skin least go first.</source>
        <translation>Der Anteil der Gelenke, die ihre Gewichte behalten. Zuerst gehen die, die die Haut am wenigsten bewegen.</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Gelenke</translation>
    </message>
    <message>
        <source>The most joints for one vertex. Empty keeps them all.</source>
        <translation>Die meisten Gelenke für einen Vertex. Leer behält alle.</translation>
    </message>
    <message>
        <source>Influences</source>
        <translation>Einflüsse</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>It takes over once the character is less than this share of the screen&apos;s height.</source>
        <translation>Sie übernimmt, sobald die Figur kleiner als dieser Anteil der Bildschirmhöhe ist.</translation>
    </message>
    <message>
        <source>Shown below</source>
        <translation>Gezeigt unter</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>%L1 mm</source>
        <translation>%L1 mm</translation>
    </message>
    <message>
        <source>Far away, an engine can draw a character with fewer triangles. Have lower levels made, or select meshes of your own.</source>
        <translation>In der Ferne kann eine Engine eine Figur mit weniger Dreiecken zeichnen. Lassen Sie niedrigere Stufen erzeugen, oder wählen Sie eigene Meshes aus.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen…</translation>
    </message>
    <message>
        <source>Choose a level to see it.</source>
        <translation>Wählen Sie eine Stufe, um sie zu sehen.</translation>
    </message>
</context>
<context>
    <name>sinew::LibraryCache</name>
    <message>
        <source>Choose the library&apos;s clips first.</source>
        <translation>Wählen Sie zuerst die Clips der Bibliothek.</translation>
    </message>
    <message>
        <source>Reading the takes…</source>
        <translation>Takes werden gelesen…</translation>
    </message>
    <message>
        <source>Reading the takes</source>
        <translation>Takes werden gelesen</translation>
    </message>
</context>
<context>
    <name>sinew::LibraryWindow</name>
    <message>
        <source>Motion Library</source>
        <translation>Bewegungsbibliothek</translation>
    </message>
    <message>
        <source>Clips of the library</source>
        <translation>Clips der Bibliothek</translation>
    </message>
    <message>
        <source>Tick the clips to make new motion from.</source>
        <translation>Haken Sie die Clips an, aus denen neue Bewegung entstehen soll.</translation>
    </message>
    <message>
        <source>Add mirrored copies</source>
        <translation>Spiegelkopien hinzufügen</translation>
    </message>
    <message>
        <source>Each left turn also gives a right turn, and so on.</source>
        <translation>Jede Linkskurve ergibt auch eine Rechtskurve und so weiter.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Progress of reading the takes</source>
        <translation>Fortschritt beim Lesen der Takes</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stops reading the takes.</source>
        <translation>Bricht das Lesen der Takes ab.</translation>
    </message>
    <message>
        <source>Cancelled. Open the library again to read it.</source>
        <translation>Abgebrochen. Öffnen Sie die Bibliothek erneut, um sie zu lesen.</translation>
    </message>
    <message>
        <source>Transition threshold</source>
        <translation>Schwelle für Übergänge</translation>
    </message>
    <message>
        <source>How far apart the joints of two frames may be for a transition, as a share of the leg&apos;s length. Lower is smoother; higher leaves fewer dead ends.</source>
        <translation>Wie weit die Gelenke zweier Frames für einen Übergang auseinanderliegen dürfen, als Anteil der Beinlänge. Niedriger ist flüssiger; höher lässt weniger Sackgassen.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>The take that transitions leave</source>
        <translation>Der Take, von dem die Übergänge ausgehen</translation>
    </message>
    <message>
        <source>The take that transitions enter</source>
        <translation>Der Take, in den die Übergänge führen</translation>
    </message>
    <message>
        <source>Views of the library</source>
        <translation>Ansichten der Bibliothek</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>Import some takes first.</source>
        <translation>Importieren Sie zuerst einige Takes.</translation>
    </message>
    <message>
        <source>%L1 s of motion, and %L2 s left out as glitched or too short</source>
        <translation>%L1 s Bewegung; %L2 s als gestört oder zu kurz ausgelassen</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>No transition closes a loop. Raise the threshold, or add takes.</source>
        <translation>Kein Übergang schließt einen Loop. Erhöhen Sie die Schwelle oder fügen Sie Takes hinzu.</translation>
    </message>
    <message>
        <source>Transitions: %L1. Frames that are not dead ends: %L2 %.</source>
        <translation>Übergänge: %L1. Frames, die keine Sackgassen sind: %L2 %.</translation>
    </message>
    <message>
        <source>Search clips</source>
        <translation>Clips suchen</translation>
    </message>
    <message>
        <source>Ticks every clip that is listed.</source>
        <translation>Hakt alle aufgeführten Clips an.</translation>
    </message>
    <message>
        <source>Unticks every clip that is listed.</source>
        <translation>Entfernt den Haken bei allen aufgeführten Clips.</translation>
    </message>
</context>
<context>
    <name>sinew::LivePhysics</name>
    <message>
        <source>Physics is left out of the view until the next edit.</source>
        <translation>Die Ansicht zeigt bis zur nächsten Änderung keine Physik.</translation>
    </message>
</context>
<context>
    <name>sinew::MainWindow</name>
    <message>
        <source>Search…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Finds any action by its name.</source>
        <translation>Findet jede Aktion anhand ihres Namens.</translation>
    </message>
    <message>
        <source>Search (%1)</source>
        <translation>Suchen (%1)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Messages (%L1)</source>
        <translation>Meldungen (%L1)</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Start Screen</source>
        <translation>Startbildschirm</translation>
    </message>
    <message>
        <source>Shows the samples and the recent files.</source>
        <translation>Zeigt die Beispiele und die zuletzt geöffneten Dateien.</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts…</source>
        <translation>Tastenkürzel…</translation>
    </message>
    <message>
        <source>Lists every action&apos;s keys, and changes them.</source>
        <translation>Listet die Tastenkürzel aller Aktionen auf und ändert sie.</translation>
    </message>
    <message>
        <source>About Sinew</source>
        <translation>Über Sinew</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations were made by a language model.</source>
        <translation>Freie Software unter der MIT-Lizenz. Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Layout zurücksetzen</translation>
    </message>
    <message>
        <source>Puts the panels and the view&apos;s options back as they came.</source>
        <translation>Setzt die Panels und die Optionen der Ansicht auf den Ausgangszustand zurück.</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>The language, the size of the interface and navigation.</source>
        <translation>Sprache, Größe der Oberfläche und Navigation.</translation>
    </message>
    <message>
        <source>Nothing is running.</source>
        <translation>Es läuft kein Vorgang.</translation>
    </message>
    <message>
        <source>Cancel Running Job</source>
        <translation>Laufenden Vorgang abbrechen</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Arbeitsbereiche</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Seitenpanel</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Rezepte</translation>
    </message>
    <message>
        <source>Open the Menus</source>
        <translation>Menüs öffnen</translation>
    </message>
    <message>
        <source>Hide Panels</source>
        <translation>Panels ausblenden</translation>
    </message>
    <message>
        <source>Gives the character the whole window.</source>
        <translation>Gibt der Figur das ganze Fenster.</translation>
    </message>
</context>
<context>
    <name>sinew::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>Da&amp;tei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>B&amp;earbeiten</translation>
    </message>
    <message>
        <source>&amp;Skeleton</source>
        <translation>&amp;Skelett</translation>
    </message>
    <message>
        <source>S&amp;cene</source>
        <translation>Sze&amp;ne</translation>
    </message>
    <message>
        <source>&amp;Animate</source>
        <translation>&amp;Animation</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Ansi&amp;cht</translation>
    </message>
    <message>
        <source>&amp;Weights</source>
        <translation>&amp;Gewichte</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>Beweg&amp;ung</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Hil&amp;fe</translation>
    </message>
</context>
<context>
    <name>sinew::MergeDialog</name>
    <message>
        <source>Another character</source>
        <translation>Eine weitere Figur</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Clips and clothes for</source>
        <translation>Clips und Kleidung für</translation>
    </message>
    <message>
        <source>It keeps its own skeleton, names and clips, and can be exported alone.</source>
        <translation>Sie behält ihr Skelett, ihre Namen und Clips und lässt sich allein exportieren.</translation>
    </message>
    <message>
        <source>Its clips and meshes go onto the joints of the same names.</source>
        <translation>Ihre Clips und Meshes kommen auf die gleichnamigen Gelenke.</translation>
    </message>
    <message>
        <source>The character that gets them</source>
        <translation>Die Figur, die sie erhält</translation>
    </message>
    <message>
        <source>What is %1 to this project?</source>
        <translation>Was ist %1 für dieses Projekt?</translation>
    </message>
</context>
<context>
    <name>sinew::Message</name>
    <message>
        <source>Engine to write for</source>
        <translation>Engine, für die geschrieben wird</translation>
    </message>
    <message>
        <source>How far fitted curves may move the skin</source>
        <translation>Wie weit eingepasste Kurven den Skin verschieben dürfen</translation>
    </message>
    <message>
        <source>Write poses as linear keys at this rate</source>
        <translation>Posen mit dieser Rate als lineare Keys schreiben</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>Another editor is saving %1. Try again in a moment.</source>
        <translation>Ein anderer Editor speichert gerade %1. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>%1 has just been changed by another program, so it was not saved.</source>
        <translation>%1 wurde soeben von einem anderen Programm geändert und daher nicht gespeichert.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>“%1” is not a channel. Channels are spelled like offset.x, turn.y, scale.z and morph.0.</source>
        <translation>„%1“ ist kein Kanal. Kanäle heißen zum Beispiel offset.x, turn.y, scale.z und morph.0.</translation>
    </message>
    <message>
        <source>The key at %1 s holds a number that is not finite.</source>
        <translation>Der Key bei %1 s enthält eine nicht endliche Zahl.</translation>
    </message>
    <message>
        <source>The key at %1 s is not later than the key before it.</source>
        <translation>Der Key bei %1 s liegt nicht später als der Key davor.</translation>
    </message>
    <message>
        <source>Chin</source>
        <translation>Kinn</translation>
    </message>
    <message>
        <source>Back of skull</source>
        <translation>Hinterkopf</translation>
    </message>
    <message>
        <source>Groin</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Tip of tail</source>
        <translation>Schwanzspitze</translation>
    </message>
    <message>
        <source>Left shoulder</source>
        <translation>Linke Schulter</translation>
    </message>
    <message>
        <source>Right shoulder</source>
        <translation>Rechte Schulter</translation>
    </message>
    <message>
        <source>Left elbow</source>
        <translation>Linker Ellbogen</translation>
    </message>
    <message>
        <source>Right elbow</source>
        <translation>Rechter Ellbogen</translation>
    </message>
    <message>
        <source>Left wrist</source>
        <translation>Linkes Handgelenk</translation>
    </message>
    <message>
        <source>Right wrist</source>
        <translation>Rechtes Handgelenk</translation>
    </message>
    <message>
        <source>Left hip</source>
        <translation>Linke Hüfte</translation>
    </message>
    <message>
        <source>Right hip</source>
        <translation>Rechte Hüfte</translation>
    </message>
    <message>
        <source>Left knee</source>
        <translation>Linkes Knie</translation>
    </message>
    <message>
        <source>Right knee</source>
        <translation>Rechtes Knie</translation>
    </message>
    <message>
        <source>Left ankle</source>
        <translation>Linker Knöchel</translation>
    </message>
    <message>
        <source>Left hock</source>
        <translation>Linkes Sprunggelenk</translation>
    </message>
    <message>
        <source>Right ankle</source>
        <translation>Rechter Knöchel</translation>
    </message>
    <message>
        <source>Right hock</source>
        <translation>Rechtes Sprunggelenk</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The template takes %1 markers, but %2 were given.</source>
        <translation>Die Vorlage braucht %1 Marker; angegeben: %2.</translation>
    </message>
    <message>
        <source>left arm</source>
        <translation>linker Arm</translation>
    </message>
    <message>
        <source>right arm</source>
        <translation>rechter Arm</translation>
    </message>
    <message>
        <source>left leg</source>
        <translation>linkes Bein</translation>
    </message>
    <message>
        <source>right leg</source>
        <translation>rechtes Bein</translation>
    </message>
    <message>
        <source>The mesh encloses no space, so no skeleton can be fitted into it. Add joints by hand.</source>
        <translation>Das Mesh umschließt keinen Raum, daher lässt sich kein Skelett einpassen. Fügen Sie Gelenke von Hand hinzu.</translation>
    </message>
    <message>
        <source>left foreleg</source>
        <translation>linkes Vorderbein</translation>
    </message>
    <message>
        <source>right foreleg</source>
        <translation>rechtes Vorderbein</translation>
    </message>
    <message>
        <source>left hind leg</source>
        <translation>linkes Hinterbein</translation>
    </message>
    <message>
        <source>right hind leg</source>
        <translation>rechtes Hinterbein</translation>
    </message>
    <message>
        <source>The template&apos;s skeleton has no bones with any length.</source>
        <translation>Das Skelett der Vorlage hat keine Knochen mit einer Länge.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>The project has nothing that matches these, so their motion was left out: %1.</source>
        <translation>Im Projekt passt nichts zu diesen Knoten, daher wurde ihre Bewegung ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The file has no clips.</source>
        <translation>Die Datei enthält keine Clips.</translation>
    </message>
    <message>
        <source>None of the file&apos;s joints has the name of a joint in the project.</source>
        <translation>Kein Gelenk der Datei trägt den Namen eines Gelenks im Projekt.</translation>
    </message>
    <message>
        <source>The project already has “%1”, so that mesh was not added again.</source>
        <translation>Das Projekt enthält „%1“ bereits, daher wurde dieses Mesh nicht erneut hinzugefügt.</translation>
    </message>
    <message>
        <source>“%1” would need shear there, so it has the nearest transform without.</source>
        <translation>„%1“ bräuchte dort eine Scherung und erhält daher die nächstliegende Transformation ohne Scherung.</translation>
    </message>
    <message>
        <source>“%1” cannot be scaled to nothing in the rest pose.</source>
        <translation>„%1“ kann in der Ruhepose nicht auf null skaliert werden.</translation>
    </message>
    <message>
        <source>“%1” cannot go under itself or one of its own descendants.</source>
        <translation>„%1“ kann weder sich selbst noch einem eigenen Nachfahren untergeordnet werden.</translation>
    </message>
    <message>
        <source>“%1” cannot be placed, because its parent is scaled to nothing.</source>
        <translation>„%1“ kann nicht platziert werden, weil der Elternknoten auf null skaliert ist.</translation>
    </message>
    <message>
        <source>The mesh “%1” has an index out of range.</source>
        <translation>Das Mesh „%1“ hat einen Index außerhalb des gültigen Bereichs.</translation>
    </message>
    <message>
        <source>The mesh “%1” has damaged %2 values.</source>
        <translation>Das Mesh „%1“ hat beschädigte %2-Werte.</translation>
    </message>
    <message>
        <source>The mesh “%1” has damaged positions or normals.</source>
        <translation>Das Mesh „%1“ hat beschädigte Positionen oder Normalen.</translation>
    </message>
    <message>
        <source>The parts of the mesh “%1” do not add up to it.</source>
        <translation>Die Teile des Meshes „%1“ ergeben zusammen nicht das ganze Mesh.</translation>
    </message>
    <message>
        <source>The morph target “%1” does not fit the mesh “%2”.</source>
        <translation>Das Morph-Target „%1“ passt nicht zum Mesh „%2“.</translation>
    </message>
    <message>
        <source>The skin of “%1” has a missing, repeated or damaged joint.</source>
        <translation>Der Skin von „%1“ hat ein fehlendes, doppeltes oder beschädigtes Gelenk.</translation>
    </message>
    <message>
        <source>The skin of “%1” does not fit its mesh.</source>
        <translation>Der Skin von „%1“ passt nicht zu seinem Mesh.</translation>
    </message>
    <message>
        <source>Vertex %1 of “%2” has damaged weights.</source>
        <translation>Vertex %1 von „%2“ hat beschädigte Gewichte.</translation>
    </message>
    <message>
        <source>The clip “%1” has an impossible range or frame rate.</source>
        <translation>Der Bereich oder die Framerate des Clips „%1“ ist ungültig.</translation>
    </message>
    <message>
        <source>The clip “%1” has a damaged track.</source>
        <translation>Der Clip „%1“ hat eine beschädigte Spur.</translation>
    </message>
    <message>
        <source>The node “%1” has no id of its own.</source>
        <translation>Der Knoten „%1“ hat keine eigene ID.</translation>
    </message>
    <message>
        <source>The node “%1” has a damaged transform.</source>
        <translation>Der Knoten „%1“ hat eine beschädigte Transformation.</translation>
    </message>
    <message>
        <source>The node “%1” has impossible limits.</source>
        <translation>Der Knoten „%1“ hat ungültige Grenzen.</translation>
    </message>
    <message>
        <source>The morph amounts of “%1” do not fit its mesh.</source>
        <translation>Die Morph-Werte von „%1“ passen nicht zum Mesh.</translation>
    </message>
    <message>
        <source>The clip “%1” has no id of its own.</source>
        <translation>Der Clip „%1“ hat keine eigene ID.</translation>
    </message>
    <message>
        <source>The unkeyed pose is damaged.</source>
        <translation>Die Pose ohne Key ist beschädigt.</translation>
    </message>
    <message>
        <source>The motion at %1 s is too fast to fit within the tolerance. Raise the tolerance or bake the clip.</source>
        <translation>Die Bewegung bei %1 s ist zu schnell, um sie innerhalb der Toleranz einzupassen. Erhöhen Sie die Toleranz oder backen Sie den Clip.</translation>
    </message>
    <message>
        <source>The importer “%1” cannot be started: %2. Install or build Sinew again.</source>
        <translation>Der Importer „%1“ kann nicht gestartet werden: %2. Installieren oder kompilieren Sie Sinew neu.</translation>
    </message>
    <message>
        <source>Reading it was stopped after %1 s. It is probably damaged.</source>
        <translation>Das Lesen wurde nach %1 s abgebrochen. Die Datei ist vermutlich beschädigt.</translation>
    </message>
    <message>
        <source>The importer crashed on it, so it is probably damaged. Export it again, as glTF if you can.</source>
        <translation>Der Importer ist abgestürzt, die Datei ist also vermutlich beschädigt. Exportieren Sie sie erneut, möglichst als glTF.</translation>
    </message>
    <message>
        <source>The clip “%1” animates “%2” in a way that cannot be kept; that was dropped.</source>
        <translation>Der Clip „%1“ animiert „%2“ auf eine Weise, die sich nicht übernehmen lässt; dies wurde verworfen.</translation>
    </message>
    <message>
        <source>The clip “%1” had %2 keys out of order or not finite; they were dropped.</source>
        <translation>Der Clip „%1“ hatte falsch geordnete oder nicht endliche Keys (%2); sie wurden verworfen.</translation>
    </message>
    <message>
        <source>It holds no mesh and no skeleton.</source>
        <translation>Die Datei enthält weder Mesh noch Skelett.</translation>
    </message>
    <message>
        <source>It is damaged, or is a form of the format that Assimp does not read: %1</source>
        <translation>Die Datei ist beschädigt oder eine Variante des Formats, die Assimp nicht liest: %1</translation>
    </message>
    <message>
        <source>Reading it needs more than the limit of %1 MiB of memory. It is probably damaged.</source>
        <translation>Das Lesen braucht mehr als die erlaubten %1 MiB Arbeitsspeicher. Die Datei ist vermutlich beschädigt.</translation>
    </message>
    <message>
        <source>The %1 texture “%2” of “%3” was left out, since glTF has no place for it.</source>
        <translation>Die %1-Textur „%2“ von „%3“ wurde ausgelassen, da glTF sie nicht vorsieht.</translation>
    </message>
    <message>
        <source>It is not a whole PNG, JPEG, TGA, BMP, GIF or PSD image.</source>
        <translation>Es ist kein vollständiges PNG-, JPEG-, TGA-, BMP-, GIF- oder PSD-Bild.</translation>
    </message>
    <message>
        <source>The texture “%1” was left out. %2</source>
        <translation>Die Textur „%1“ wurde ausgelassen. %2</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” had no weights; a new joint holds them in place.</source>
        <translation>In „%2“ gab es Vertices ohne Gewichte (%1); ein neues Gelenk hält sie an ihrem Platz.</translation>
    </message>
    <message>
        <source>Line %1 is cut short: “%2” needs %3 values and has %4.</source>
        <translation>Zeile %1 ist unvollständig: „%2“ braucht %3 Werte und hat %4.</translation>
    </message>
    <message>
        <source>%1 cameras and %2 lights were dropped; their nodes remain.</source>
        <translation>Kameras (%1) und Lichter (%2) wurden verworfen; ihre Knoten bleiben erhalten.</translation>
    </message>
    <message>
        <source>The node “%1” is sheared; the shear was dropped.</source>
        <translation>Der Knoten „%1“ ist geschert; die Scherung wurde verworfen.</translation>
    </message>
    <message>
        <source>The file has weights for a bone “%1” that it lacks; one was added.</source>
        <translation>Die Datei enthält Gewichte für einen Knochen „%1“, der ihr fehlt; er wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>The model cannot face along its up axis. Choose another facing.</source>
        <translation>Das Modell kann nicht entlang seiner Hochachse blicken. Wählen Sie eine andere Blickrichtung.</translation>
    </message>
    <message>
        <source>It is not a BVH file: it does not begin with HIERARCHY.</source>
        <translation>Dies ist keine BVH-Datei: Sie beginnt nicht mit HIERARCHY.</translation>
    </message>
    <message>
        <source>The file holds a skeleton and no motion.</source>
        <translation>Die Datei enthält ein Skelett, aber keine Bewegung.</translation>
    </message>
    <message>
        <source>JOINT, End Site or a closing brace</source>
        <translation>JOINT, End Site oder eine schließende geschweifte Klammer</translation>
    </message>
    <message>
        <source>a channel such as Xrotation</source>
        <translation>ein Kanal wie Xrotation</translation>
    </message>
    <message>
        <source>Line %1 promises %2 channels and names %3.</source>
        <translation>Zeile %1 kündigt %2 Kanäle an und nennt %3.</translation>
    </message>
    <message>
        <source>Line %1 gives a frame time of %2 s, which cannot be played.</source>
        <translation>Zeile %1 gibt eine Frame-Dauer von %2 s an, die sich nicht abspielen lässt.</translation>
    </message>
    <message>
        <source>The header promises %1 frames and the file holds %2. All %2 were read.</source>
        <translation>Der Dateikopf kündigt %1 Frames an, die Datei enthält aber %2. Alle vorhandenen (%2) wurden gelesen.</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>das Dateiende</translation>
    </message>
    <message>
        <source>The frame on line %1 has %2 values, but the skeleton has %3 channels.</source>
        <translation>Der Frame in Zeile %1 hat %2 Werte, das Skelett aber %3 Kanäle.</translation>
    </message>
    <message>
        <source>The last frame, on line %1, is cut short and was dropped.</source>
        <translation>Der letzte Frame in Zeile %1 ist unvollständig und wurde verworfen.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>Line %1 has “%2”, but earlier numbers have “%3” as their decimal mark. Use one mark throughout.</source>
        <translation>In Zeile %1 steht „%2“, frühere Zahlen haben aber „%3“ als Dezimaltrennzeichen. Verwenden Sie durchgehend dasselbe Zeichen.</translation>
    </message>
    <message>
        <source>It is cut short at line %1, where %2 should follow.</source>
        <translation>Die Datei bricht in Zeile %1 ab, wo %2 folgen sollte.</translation>
    </message>
    <message>
        <source>Line %1 has “%2” where %3 should be.</source>
        <translation>In Zeile %1 steht „%2“, wo %3 stehen sollte.</translation>
    </message>
    <message>
        <source>BVH holds a skeleton, and there are no joints. Add some first.</source>
        <translation>BVH speichert ein Skelett, es gibt aber keine Gelenke. Fügen Sie zuerst welche hinzu.</translation>
    </message>
    <message>
        <source>It holds a number that is too large for BVH.</source>
        <translation>Eine enthaltene Zahl ist zu groß für BVH.</translation>
    </message>
    <message>
        <source>BVH holds only a skeleton and its motion; the meshes were left out.</source>
        <translation>BVH speichert nur ein Skelett und seine Bewegung; die Meshes wurden ausgelassen.</translation>
    </message>
    <message>
        <source>BVH holds one clip; “%1” was written and %2 more were left out.</source>
        <translation>BVH speichert nur einen Clip; „%1“ wurde geschrieben, weitere (%2) wurden ausgelassen.</translation>
    </message>
    <message>
        <source>Its previous version cannot be kept as “%1”. %2</source>
        <translation>Die vorige Version kann nicht als „%1“ aufbewahrt werden. %2</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Die Datei oder der Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space or choose another disk.</source>
        <translation>Der Datenträger ist voll. Geben Sie Speicherplatz frei oder wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>The disk takes no file this large. Choose another disk.</source>
        <translation>Der Datenträger nimmt keine so große Datei auf. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>The disk is read-only. Choose another disk.</source>
        <translation>Der Datenträger ist schreibgeschützt. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>Permission is denied: the file or its folder is protected or read-only.</source>
        <translation>Zugriff verweigert: Die Datei oder ihr Ordner ist geschützt oder nur lesbar.</translation>
    </message>
    <message>
        <source>The system reports: %1.</source>
        <translation>Das System meldet: %1.</translation>
    </message>
    <message>
        <source>It is a folder or a device, not a file.</source>
        <translation>Dies ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>Die Datei ist größer als die erlaubten %1 MiB.</translation>
    </message>
    <message>
        <source>The unit must be more than 0 metres.</source>
        <translation>Die Einheit muss größer als 0 Meter sein.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>It holds damaged data: %1.</source>
        <translation>Die Datei enthält beschädigte Daten: %1.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Its extension is not one that Sinew writes: %1.</source>
        <translation>Die Dateiendung gehört nicht zu denen, die Sinew schreibt: %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>„%1“ kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>“%1” cannot be written.</source>
        <translation>„%1“ kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>accessors[%1] has the wrong type for its use.</source>
        <translation>accessors[%1] hat für seine Verwendung den falschen Typ.</translation>
    </message>
    <message>
        <source>accessors[%1] reaches beyond its data.</source>
        <translation>accessors[%1] reicht über seine Daten hinaus.</translation>
    </message>
    <message>
        <source>Its Draco-compressed data is damaged.</source>
        <translation>Die Draco-komprimierten Daten sind beschädigt.</translation>
    </message>
    <message>
        <source>Its Draco data is not of version 2.2, as glTF requires.</source>
        <translation>Die Draco-Daten haben nicht die von glTF verlangte Version 2.2.</translation>
    </message>
    <message>
        <source>Its meshopt-compressed data is damaged.</source>
        <translation>Die meshopt-komprimierten Daten sind beschädigt.</translation>
    </message>
    <message>
        <source>It is cut short. Copy or download it again.</source>
        <translation>Die Datei ist unvollständig. Kopieren Sie sie erneut oder laden Sie sie noch einmal herunter.</translation>
    </message>
    <message>
        <source>It is not a glTF file.</source>
        <translation>Dies ist keine glTF-Datei.</translation>
    </message>
    <message>
        <source>It states no glTF version, so it is glTF 1 or not glTF at all.</source>
        <translation>Die Datei nennt keine glTF-Version, ist also glTF 1 oder gar kein glTF.</translation>
    </message>
    <message>
        <source>It would pass the 4 GiB that a GLB file can hold.</source>
        <translation>Die 4 GiB, die eine GLB-Datei fasst, würden überschritten.</translation>
    </message>
    <message>
        <source>Its embedded data is not valid base64.</source>
        <translation>Die eingebetteten Daten sind kein gültiges Base64.</translation>
    </message>
    <message>
        <source>It holds a number that is too large for glTF.</source>
        <translation>Eine enthaltene Zahl ist zu groß für glTF.</translation>
    </message>
    <message>
        <source>The mesh “%1” has weights but no skin; the weights were dropped.</source>
        <translation>Das Mesh „%1“ hat Gewichte, aber keinen Skin; die Gewichte wurden verworfen.</translation>
    </message>
    <message>
        <source>The skin “%1” has fewer inverse bind matrices than joints.</source>
        <translation>Der Skin „%1“ hat weniger inverse Bind-Matrizen als Gelenke.</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” had no weights; they now follow the skin&apos;s first joint.</source>
        <translation>In „%2“ gab es Vertices ohne Gewichte (%1); sie folgen jetzt dem ersten Gelenk des Skins.</translation>
    </message>
    <message>
        <source>The mesh “%1” was dropped, since nothing shows it.</source>
        <translation>Das Mesh „%1“ wurde verworfen, da es nirgends angezeigt wird.</translation>
    </message>
    <message>
        <source>The clip “%1” has a repeated or unusable “%2” channel for “%3”; it was dropped.</source>
        <translation>Der Clip „%1“ hat für „%3“ einen doppelten oder unbrauchbaren Kanal „%2“; dieser wurde verworfen.</translation>
    </message>
    <message>
        <source>The clip “%1” has keys at one time; they were set a moment apart.</source>
        <translation>Der Clip „%1“ hat Keys zum selben Zeitpunkt; sie wurden leicht auseinandergerückt.</translation>
    </message>
    <message>
        <source>The clip “%1” has key times and values that differ in number.</source>
        <translation>Im Clip „%1“ stimmt die Anzahl der Key-Zeiten nicht mit der der Werte überein.</translation>
    </message>
    <message>
        <source>The clip “%1” has a key that is not a finite number.</source>
        <translation>Der Clip „%1“ hat einen Key, der keine endliche Zahl ist.</translation>
    </message>
    <message>
        <source>The clip “%1” has key times that run backwards.</source>
        <translation>Der Clip „%1“ hat rückwärts laufende Key-Zeiten.</translation>
    </message>
    <message>
        <source>The clip “%1” has the unknown interpolation “%2”.</source>
        <translation>Der Clip „%1“ hat die unbekannte Interpolation „%2“.</translation>
    </message>
    <message>
        <source>The material “%1” has a damaged base colour.</source>
        <translation>Das Material „%1“ hat eine beschädigte Grundfarbe.</translation>
    </message>
    <message>
        <source>The material “%1” has a damaged “%2”, which was dropped.</source>
        <translation>Im Material „%1“ ist „%2“ beschädigt und wurde verworfen.</translation>
    </message>
    <message>
        <source>materials[%1] is not an object.</source>
        <translation>materials[%1] ist kein Objekt.</translation>
    </message>
    <message>
        <source>The material “%1” was dropped, since nothing shows it.</source>
        <translation>Das Material „%1“ wurde verworfen, da es nirgends angezeigt wird.</translation>
    </message>
    <message>
        <source>The %1 copy of a texture was dropped; its plain image is kept.</source>
        <translation>Die %1-Kopie einer Textur wurde verworfen; ihr normales Bild bleibt erhalten.</translation>
    </message>
    <message>
        <source>It is not a whole PNG, JPEG, WebP or KTX2 image.</source>
        <translation>Es ist kein vollständiges PNG-, JPEG-, WebP- oder KTX2-Bild.</translation>
    </message>
    <message>
        <source>The mesh “%1” has %2, which cannot be used and was dropped.</source>
        <translation>Das Mesh „%1“ enthält %2; dies ist nicht verwendbar und wurde verworfen.</translation>
    </message>
    <message>
        <source>The mesh “%1” has a primitive of the unknown mode %2.</source>
        <translation>Das Mesh „%1“ hat ein Primitiv mit dem unbekannten Modus %2.</translation>
    </message>
    <message>
        <source>The attributes of the mesh “%1” differ in length.</source>
        <translation>Die Attribute des Meshes „%1“ sind unterschiedlich lang.</translation>
    </message>
    <message>
        <source>nodes[%1] has two parents.</source>
        <translation>nodes[%1] hat zwei Elternknoten.</translation>
    </message>
    <message>
        <source>Its nodes form a cycle, at or above nodes[%1].</source>
        <translation>Die Knoten bilden bei oder oberhalb von nodes[%1] einen Zyklus.</translation>
    </message>
    <message>
        <source>Only the file&apos;s main scene was read; %1 nodes outside it were dropped.</source>
        <translation>Nur die Hauptszene der Datei wurde gelesen; Knoten außerhalb (%1) wurden verworfen.</translation>
    </message>
    <message>
        <source>The instance attribute %1 was dropped.</source>
        <translation>Das Instanzattribut %1 wurde verworfen.</translation>
    </message>
    <message>
        <source>It refers to %1[%2], which does not exist.</source>
        <translation>Die Datei verweist auf %1[%2], was nicht existiert.</translation>
    </message>
    <message>
        <source>Its buffer “%1” cannot be read. %2</source>
        <translation>Der Puffer „%1“ kann nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>A buffer is cut short: it has %1 of its %2 bytes.</source>
        <translation>Ein Puffer ist unvollständig: Er hat %1 von %2 Byte.</translation>
    </message>
    <message>
        <source>bufferViews[%1] reaches beyond its buffer.</source>
        <translation>bufferViews[%1] reicht über seinen Puffer hinaus.</translation>
    </message>
    <message>
        <source>It breaks the rules of glTF: %1</source>
        <translation>Die Datei verstößt gegen die Regeln von glTF: %1</translation>
    </message>
    <message>
        <source>“%1” in “%2” has a value that glTF does not allow there.</source>
        <translation>„%1“ in „%2“ hat einen Wert, den glTF dort nicht erlaubt.</translation>
    </message>
    <message>
        <source>It needs the extension %1, which Sinew does not read. Export it without that.</source>
        <translation>Die Datei braucht die Erweiterung %1, die Sinew nicht liest. Exportieren Sie sie ohne diese Erweiterung.</translation>
    </message>
    <message>
        <source>The extension %1 was dropped.</source>
        <translation>Die Erweiterung %1 wurde verworfen.</translation>
    </message>
    <message>
        <source>The clip “%1” was left out, since there is nothing for it to move.</source>
        <translation>Der Clip „%1“ wurde ausgelassen, da er nichts zu bewegen hat.</translation>
    </message>
    <message>
        <source>The texture “%1” was left out, since glTF cannot hold it.</source>
        <translation>Die Textur „%1“ wurde ausgelassen, da glTF sie nicht speichern kann.</translation>
    </message>
    <message>
        <source>All or part of the mesh “%1” has nothing to draw and was left out.</source>
        <translation>Das Mesh „%1“ oder ein Teil davon hat nichts Darstellbares und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” were limited to the preset&apos;s %3 influences.</source>
        <translation>In „%2“ wurden Vertices (%1) auf die %3 Einflüsse der Vorgabe begrenzt.</translation>
    </message>
    <message>
        <source>glTF has no attribute like %1 of “%2”; it was written as _%1.</source>
        <translation>glTF kennt kein Attribut wie %1 von „%2“; es wurde als _%1 geschrieben.</translation>
    </message>
    <message>
        <source>Its JSON is nested deeper than the limit of %1 levels.</source>
        <translation>Das JSON ist tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>Its JSON is damaged or cut short: %1.</source>
        <translation>Das JSON ist beschädigt oder unvollständig: %1.</translation>
    </message>
    <message>
        <source>Data carried over from glTF is not a JSON object.</source>
        <translation>Aus glTF übernommene Daten sind kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>The mesh “%1” has a position that is not a finite number.</source>
        <translation>Das Mesh „%1“ hat eine Position, die keine endliche Zahl ist.</translation>
    </message>
    <message>
        <source>The mesh “%1” held %2 numbers that are not finite; they were replaced.</source>
        <translation>Das Mesh „%1“ enthielt nicht endliche Zahlen (%2); sie wurden ersetzt.</translation>
    </message>
    <message>
        <source>The clip “%1” cannot be sampled at %2 frames a second. Choose another rate.</source>
        <translation>Der Clip „%1“ kann nicht mit %2 Frames pro Sekunde abgetastet werden. Wählen Sie eine andere Rate.</translation>
    </message>
    <message>
        <source>The tolerance must be more than 0 metres.</source>
        <translation>Die Toleranz muss größer als 0 Meter sein.</translation>
    </message>
    <message>
        <source>Two clips are named “%1”. The later one is now “%2”.</source>
        <translation>Zwei Clips heißen „%1“. Der spätere heißt jetzt „%2“.</translation>
    </message>
    <message>
        <source>It is cut short, or its list of parts is damaged.</source>
        <translation>Die Datei ist unvollständig, oder die Liste ihrer Teile ist beschädigt.</translation>
    </message>
    <message>
        <source>It is not a Sinew project.</source>
        <translation>Dies ist kein Sinew-Projekt.</translation>
    </message>
    <message>
        <source>Its part “%1” is missing.</source>
        <translation>Der Teil „%1“ fehlt.</translation>
    </message>
    <message>
        <source>Its part “%1” is damaged.</source>
        <translation>Der Teil „%1“ ist beschädigt.</translation>
    </message>
    <message>
        <source>Its part “%1” is damaged at %2.</source>
        <translation>Der Teil „%1“ ist bei %2 beschädigt.</translation>
    </message>
    <message>
        <source>Its part “%1” is damaged. %2</source>
        <translation>Der Teil „%1“ ist beschädigt. %2</translation>
    </message>
    <message>
        <source>It was saved by %1 in project format %2, and Sinew %3 reads formats up to %4. Update Sinew to open it.</source>
        <translation>Die Datei wurde von %1 im Projektformat %2 gespeichert; Sinew %3 liest Formate bis %4. Aktualisieren Sie Sinew, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>The key at %1 s is of an unknown kind.</source>
        <translation>Der Key bei %1 s ist von unbekannter Art.</translation>
    </message>
    <message>
        <source>The project holds a number that is not finite.</source>
        <translation>Das Projekt enthält eine nicht endliche Zahl.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 vertices.</source>
        <translation>Die Datei hat mehr als die erlaubten %1 Vertices.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 nodes.</source>
        <translation>Die Datei hat mehr als die erlaubten %1 Knoten.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 keys.</source>
        <translation>Die Datei hat mehr als die erlaubten %1 Keys.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 MiB.</source>
        <translation>Die Datei ist entpackt größer als die erlaubten %1 MiB.</translation>
    </message>
    <message>
        <source>Its nodes are nested deeper than the limit of %1 levels.</source>
        <translation>Die Knoten sind tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>It does not look like this model&apos;s data. Put it beside the model as a .bin file.</source>
        <translation>Dies scheinen nicht die Daten dieses Modells zu sein. Legen Sie sie als .bin-Datei neben das Modell.</translation>
    </message>
    <message>
        <source>A curve needs at least two different points.</source>
        <translation>Eine Kurve braucht mindestens zwei verschiedene Punkte.</translation>
    </message>
    <message>
        <source>Rig Automatically</source>
        <translation>Automatisch riggen</translation>
    </message>
    <message>
        <source>Fits a skeleton into the character and binds it, in place of any skeleton that it had.</source>
        <translation>Passt ein Skelett in die Figur ein und bindet sie daran; ein bisheriges Skelett wird ersetzt.</translation>
    </message>
    <message>
        <source>Biped</source>
        <translation>Zweibeiner</translation>
    </message>
    <message>
        <source>Quadruped</source>
        <translation>Vierbeiner</translation>
    </message>
    <message>
        <source>Finger joints; unset means where the mesh has fingers</source>
        <translation>Fingergelenke; ohne Angabe dort, wo das Mesh Finger hat</translation>
    </message>
    <message>
        <source>File whose skeleton to fit instead</source>
        <translation>Datei, deren Skelett stattdessen eingepasst wird</translation>
    </message>
    <message>
        <source>Markers; none means where they are found</source>
        <translation>Marker; ohne Angabe dort, wo sie gefunden werden</translation>
    </message>
    <message>
        <source>Bind the meshes</source>
        <translation>Meshes binden</translation>
    </message>
    <message>
        <source>Meshes; none means all</source>
        <translation>Meshes; ohne Angabe alle</translation>
    </message>
    <message>
        <source>There is no mesh to rig. Import a character first.</source>
        <translation>Es gibt kein Mesh zum Riggen. Importieren Sie zuerst eine Figur.</translation>
    </message>
    <message>
        <source>The skeleton in “%1” lacks the template&apos;s limbs, so it was only stretched to the mesh. Check its joints.</source>
        <translation>Dem Skelett in „%1“ fehlen die Gliedmaßen der Vorlage, daher wurde es nur auf das Mesh gestreckt. Prüfen Sie seine Gelenke.</translation>
    </message>
    <message>
        <source>%1 Markers to start from: %2</source>
        <translation>%1 Marker als Ausgangspunkt: %2</translation>
    </message>
    <message>
        <source>“%1” has no mesh.</source>
        <translation>„%1“ hat kein Mesh.</translation>
    </message>
    <message>
        <source>There is no mesh to bind. Meshes that hang from a joint are bound only when they are named.</source>
        <translation>Es gibt kein Mesh zum Binden. Meshes, die an einem Gelenk hängen, werden nur gebunden, wenn sie ausdrücklich genannt sind.</translation>
    </message>
    <message>
        <source>There are no joints to bind to. Add a skeleton first.</source>
        <translation>Es gibt keine Gelenke, an die gebunden werden könnte. Fügen Sie zuerst ein Skelett hinzu.</translation>
    </message>
    <message>
        <source>A mesh can follow at most %1 joints.</source>
        <translation>Ein Mesh kann höchstens %1 Gelenken folgen.</translation>
    </message>
    <message>
        <source>“%1” has pieces far from the body (%2). Each follows the nearest part of it.</source>
        <translation>„%1“ hat Teilstücke weit vom Körper entfernt (%2). Jedes folgt dem nächstgelegenen Körperteil.</translation>
    </message>
    <message>
        <source>The mesh is too large to bind. Check the scales above it.</source>
        <translation>Das Mesh ist zu groß zum Binden. Prüfen Sie die Skalierung der übergeordneten Knoten.</translation>
    </message>
    <message>
        <source>Bind</source>
        <translation>Binden</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Inverse distance</source>
        <translation>Inverser Abstand</translation>
    </message>
    <message>
        <source>Nearest bone</source>
        <translation>Nächster Knochen</translation>
    </message>
    <message>
        <source>Influences</source>
        <translation>Einflüsse</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potenz</translation>
    </message>
    <message>
        <source>Distance to</source>
        <translation>Abstand zum</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>Meshes; none means all but props on joints</source>
        <translation>Meshes; ohne Angabe alle außer Props an Gelenken</translation>
    </message>
    <message>
        <source>Joints; none means all</source>
        <translation>Gelenke; ohne Angabe alle</translation>
    </message>
    <message>
        <source>Add Clip</source>
        <translation>Clip hinzufügen</translation>
    </message>
    <message>
        <source>Adds an empty clip after the others.</source>
        <translation>Fügt hinter den anderen einen leeren Clip hinzu.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Framerate</translation>
    </message>
    <message>
        <source>Change Clip</source>
        <translation>Clip ändern</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>The name “%1” is taken, so “%2” was used.</source>
        <translation>Der Name „%1“ ist vergeben, daher wurde „%2“ verwendet.</translation>
    </message>
    <message>
        <source>A clip cannot end before it starts.</source>
        <translation>Ein Clip kann nicht enden, bevor er beginnt.</translation>
    </message>
    <message>
        <source>Delete Clip</source>
        <translation>Clip löschen</translation>
    </message>
    <message>
        <source>Deletes a clip with all its keys.</source>
        <translation>Löscht einen Clip mit allen seinen Keys.</translation>
    </message>
    <message>
        <source>%1, in metres</source>
        <translation>%1, in Metern</translation>
    </message>
    <message>
        <source>%1, in degrees</source>
        <translation>%1, in Grad</translation>
    </message>
    <message>
        <source>%1, in seconds</source>
        <translation>%1, in Sekunden</translation>
    </message>
    <message>
        <source>%1, in frames a second</source>
        <translation>%1, in Frames pro Sekunde</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3, not %4.</source>
        <translation>„%1“ muss zwischen %2 und %3 liegen, nicht bei %4.</translation>
    </message>
    <message>
        <source>“%1” is not UTF-8 text.</source>
        <translation>„%1“ ist kein UTF-8-Text.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>whole number</source>
        <translation>ganze Zahl</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>list of [x, y, z]</source>
        <translation>Liste von [x, y, z]</translation>
    </message>
    <message>
        <source>node name or id</source>
        <translation>Knotenname oder -ID</translation>
    </message>
    <message>
        <source>list of node names or ids</source>
        <translation>Liste von Knotennamen oder -IDs</translation>
    </message>
    <message>
        <source>clip name or id</source>
        <translation>Clipname oder -ID</translation>
    </message>
    <message>
        <source>channel, such as turn.x</source>
        <translation>Kanal, etwa turn.x</translation>
    </message>
    <message>
        <source>list of {node, time, channel}</source>
        <translation>Liste von {node, time, channel}</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>“%1” cannot be %2. It takes: %3.</source>
        <translation>„%1“ kann nicht %2 sein. Erwartet wird: %3.</translation>
    </message>
    <message>
        <source>Size of one unit, for formats that state none</source>
        <translation>Größe einer Einheit, für Formate ohne eigene Angabe</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Hochachse</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Blickrichtung</translation>
    </message>
    <message>
        <source>Handedness</source>
        <translation>Händigkeit</translation>
    </message>
    <message>
        <source>Right-handed</source>
        <translation>Rechtshändig</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Linkshändig</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Adds a file to the project. If its joints have the names of ours, its clips or meshes join our skeleton.</source>
        <translation>Fügt dem Projekt eine Datei hinzu. Heißen ihre Gelenke wie die des Projekts, kommen ihre Clips oder Meshes zu dessen Skelett.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>What to take</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Whatever fits</source>
        <translation>Was passt</translation>
    </message>
    <message>
        <source>Everything, as a separate object</source>
        <translation>Alles, als eigenes Objekt</translation>
    </message>
    <message>
        <source>Only the clips</source>
        <translation>Nur die Clips</translation>
    </message>
    <message>
        <source>No file was given.</source>
        <translation>Es wurde keine Datei angegeben.</translation>
    </message>
    <message>
        <source>Orient Joints</source>
        <translation>Gelenke ausrichten</translation>
    </message>
    <message>
        <source>Points each joint&apos;s Y axis at its child and sets its roll. Skins and clips look as they did.</source>
        <translation>Richtet die Y-Achse jedes Gelenks auf seinen Kindknoten und legt den Rollwinkel fest. Skins und Clips sehen aus wie zuvor.</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Gelenke</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rollwinkel</translation>
    </message>
    <message>
        <source>Bend about X</source>
        <translation>Beugung um X</translation>
    </message>
    <message>
        <source>Z towards world +X</source>
        <translation>Z nach Welt +X</translation>
    </message>
    <message>
        <source>Z towards world −X</source>
        <translation>Z nach Welt −X</translation>
    </message>
    <message>
        <source>Z towards world +Y</source>
        <translation>Z nach Welt +Y</translation>
    </message>
    <message>
        <source>Z towards world −Y</source>
        <translation>Z nach Welt −Y</translation>
    </message>
    <message>
        <source>Z towards world +Z</source>
        <translation>Z nach Welt +Z</translation>
    </message>
    <message>
        <source>Z towards world −Z</source>
        <translation>Z nach Welt −Z</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Extra roll</source>
        <translation>Zusatzwinkel</translation>
    </message>
    <message>
        <source>Change Joint</source>
        <translation>Gelenk ändern</translation>
    </message>
    <message>
        <source>Sets the rotation order, keeping the motion, and whether joints take skin weight. Weight that is given up goes to the parent.</source>
        <translation>Legt die Rotationsreihenfolge fest, wobei die Bewegung erhalten bleibt, und ob Gelenke Skin-Gewicht erhalten. Abgegebenes Gewicht geht an den Elternknoten.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Rotation order</source>
        <translation>Rotationsreihenfolge</translation>
    </message>
    <message>
        <source>Takes skin weight</source>
        <translation>Erhält Skin-Gewicht</translation>
    </message>
    <message>
        <source>Set Limits</source>
        <translation>Grenzen festlegen</translation>
    </message>
    <message>
        <source>Sets how far joints can be turned from rest by hand, about X, Y and Z.</source>
        <translation>Legt fest, wie weit sich Gelenke von Hand um X, Y und Z aus der Ruhepose drehen lassen.</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>Begrenzt</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>A lower limit is above its upper limit.</source>
        <translation>Eine Untergrenze liegt über ihrer Obergrenze.</translation>
    </message>
    <message>
        <source>Add Joint</source>
        <translation>Gelenk hinzufügen</translation>
    </message>
    <message>
        <source>Adds a joint at a place in the world.</source>
        <translation>Fügt an einer Stelle in der Welt ein Gelenk hinzu.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Elternknoten</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>Extrudieren</translation>
    </message>
    <message>
        <source>Insert Joint</source>
        <translation>Gelenk einfügen</translation>
    </message>
    <message>
        <source>Adds a joint between a joint and its parent.</source>
        <translation>Fügt zwischen einem Gelenk und seinem Elternknoten ein Gelenk ein.</translation>
    </message>
    <message>
        <source>The joint that it goes before</source>
        <translation>Das Gelenk, vor dem es eingefügt wird</translation>
    </message>
    <message>
        <source>Position; none is halfway</source>
        <translation>Position; ohne Angabe auf halbem Weg</translation>
    </message>
    <message>
        <source>“%1” has no parent, so there is no bone to insert into.</source>
        <translation>„%1“ hat keinen Elternknoten, daher gibt es keinen Knochen, in den eingefügt werden könnte.</translation>
    </message>
    <message>
        <source>Split Bones</source>
        <translation>Knochen teilen</translation>
    </message>
    <message>
        <source>Divides the bone from each joint to its main child into equal pieces.</source>
        <translation>Teilt den Knochen von jedem Gelenk zu seinem Hauptkindknoten in gleiche Stücke.</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Stücke</translation>
    </message>
    <message>
        <source>“%1” has no child joint, so there is no bone to split.</source>
        <translation>„%1“ hat kein untergeordnetes Gelenk, daher gibt es keinen Knochen zum Teilen.</translation>
    </message>
    <message>
        <source>Make Root</source>
        <translation>Zur Wurzel machen</translation>
    </message>
    <message>
        <source>Makes a joint the root of its skeleton. Everything keeps its place and motion.</source>
        <translation>Macht ein Gelenk zur Wurzel seines Skeletts. Alles behält Position und Bewegung.</translation>
    </message>
    <message>
        <source>The rotation of “%1” is now Euler curves, within %2° of its quaternion keys.</source>
        <translation>Die Rotation von „%1“ besteht jetzt aus Euler-Kurven, die höchstens %2° von den Quaternion-Keys abweichen.</translation>
    </message>
    <message>
        <source>“%1” has no such key at %2 s.</source>
        <translation>„%1“ hat bei %2 s keinen solchen Key.</translation>
    </message>
    <message>
        <source>Set Key Value</source>
        <translation>Key-Wert setzen</translation>
    </message>
    <message>
        <source>Adds or changes one key of one channel. Turns are in degrees.</source>
        <translation>Setzt oder ändert einen Key eines Kanals. Drehungen sind in Grad angegeben.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>“%1” has no morph target %2.</source>
        <translation>„%1“ hat kein Morph-Target %2.</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>Keys verschieben</translation>
    </message>
    <message>
        <source>Moves keys in time and value. A key that lands on another replaces it.</source>
        <translation>Verschiebt Keys in Zeit und Wert. Landet ein Key auf einem anderen, ersetzt er ihn.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>Later by</source>
        <translation>Später um</translation>
    </message>
    <message>
        <source>Higher by</source>
        <translation>Höher um</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>Keys löschen</translation>
    </message>
    <message>
        <source>Deletes keys from a clip.</source>
        <translation>Löscht Keys aus einem Clip.</translation>
    </message>
    <message>
        <source>Set Tangents</source>
        <translation>Tangenten festlegen</translation>
    </message>
    <message>
        <source>Shapes the curve at keys. Slopes are per second, and in degrees for turns.</source>
        <translation>Formt die Kurve an Keys. Steigungen gelten pro Sekunde, bei Drehungen in Grad.</translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation>Tangenten</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Catmull-Rom</source>
        <translation>Catmull-Rom</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>Fluchtend</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Gebrochen</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Stepped</source>
        <translation>Stufig</translation>
    </message>
    <message>
        <source>Slope into the key</source>
        <translation>Eingangssteigung des Keys</translation>
    </message>
    <message>
        <source>Slope out of the key</source>
        <translation>Ausgangssteigung des Keys</translation>
    </message>
    <message>
        <source>Slopes can be given only for aligned or broken tangents.</source>
        <translation>Steigungen lassen sich nur für fluchtende oder gebrochene Tangenten angeben.</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>Was geändert wird</translation>
    </message>
    <message>
        <source>Rest pose</source>
        <translation>Ruhepose</translation>
    </message>
    <message>
        <source>Unkeyed pose</source>
        <translation>Pose ohne Key</translation>
    </message>
    <message>
        <source>That would flatten “%1” to nothing.</source>
        <translation>Das würde „%1“ völlig flach drücken.</translation>
    </message>
    <message>
        <source>That would make “%1” too large.</source>
        <translation>Das würde „%1“ zu groß machen.</translation>
    </message>
    <message>
        <source>Transform Mesh</source>
        <translation>Mesh transformieren</translation>
    </message>
    <message>
        <source>Shears, scales, turns and moves a mesh&apos;s vertices, about its origin along the world&apos;s axes. A negative scale mirrors.</source>
        <translation>Schert, skaliert, dreht und verschiebt die Vertices eines Meshes um seinen Ursprung entlang der Weltachsen. Eine negative Skalierung spiegelt.</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Meshes</translation>
    </message>
    <message>
        <source>Move by</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Shear XY, XZ, YZ</source>
        <translation>Scherung XY, XZ, YZ</translation>
    </message>
    <message>
        <source>Apply Transform</source>
        <translation>Transformation anwenden</translation>
    </message>
    <message>
        <source>Writes a mesh&apos;s rotation and scale into its vertices and clears them from its node. It looks the same.</source>
        <translation>Schreibt Rotation und Skalierung eines Meshes in seine Vertices und setzt sie am Knoten zurück. Es sieht unverändert aus.</translation>
    </message>
    <message>
        <source>Unbind</source>
        <translation>Bindung lösen</translation>
    </message>
    <message>
        <source>Removes meshes&apos; weights, leaving them where they are. Given a joint, they become rigid props on it.</source>
        <translation>Entfernt die Gewichte von Meshes und lässt die Meshes an ihrem Platz. Mit einem Gelenk werden sie zu starren Props daran.</translation>
    </message>
    <message>
        <source>Joint to attach them to</source>
        <translation>Gelenk, an das sie geheftet werden</translation>
    </message>
    <message>
        <source>Set Symmetry</source>
        <translation>Symmetrie festlegen</translation>
    </message>
    <message>
        <source>Sets the plane between left and right, and whether edits to the skeleton are repeated across it.</source>
        <translation>Legt die Ebene zwischen links und rechts fest und ob Änderungen am Skelett an ihr gespiegelt wiederholt werden.</translation>
    </message>
    <message>
        <source>Repeat edits on the other side</source>
        <translation>Änderungen auf der anderen Seite wiederholen</translation>
    </message>
    <message>
        <source>Axis from right to left</source>
        <translation>Achse von rechts nach links</translation>
    </message>
    <message>
        <source>Place of the plane</source>
        <translation>Lage der Ebene</translation>
    </message>
    <message>
        <source>Mirror to Other Side</source>
        <translation>Auf andere Seite spiegeln</translation>
    </message>
    <message>
        <source>Mirrors joints and all under them across the symmetry plane, adding twins or moving those that exist.</source>
        <translation>Spiegelt Gelenke und alles darunter an der Symmetrieebene; Gegenstücke werden hinzugefügt, vorhandene verschoben.</translation>
    </message>
    <message>
        <source>These joints lie on the symmetry plane, so they have no other side.</source>
        <translation>Diese Gelenke liegen auf der Symmetrieebene und haben daher keine andere Seite.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Gives a node another name, with a number after it if that is taken.</source>
        <translation>Gibt einem Knoten einen anderen Namen, mit angehängter Zahl, falls dieser vergeben ist.</translation>
    </message>
    <message>
        <source>Batch Rename</source>
        <translation>Mehrere umbenennen</translation>
    </message>
    <message>
        <source>Renames several nodes. In the pattern, * is the old name and ## counts from 01 down the tree.</source>
        <translation>Benennt mehrere Knoten um. Im Muster steht * für den alten Namen, und ## zählt ab 01 den Baum hinab.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Reparent</source>
        <translation>Neu unterordnen</translation>
    </message>
    <message>
        <source>Puts nodes under another parent, leaving them where they are in the world.</source>
        <translation>Ordnet Knoten einem anderen Elternknoten unter und lässt sie an ihrem Platz in der Welt.</translation>
    </message>
    <message>
        <source>New parent; none makes roots</source>
        <translation>Neuer Elternknoten; ohne Angabe entstehen Wurzeln</translation>
    </message>
    <message>
        <source>Rekey bound or animated joints to move as they did</source>
        <translation>Keys gebundener oder animierter Gelenke so anpassen, dass sie sich wie zuvor bewegen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Deletes nodes. Their skin weights go to the parent, and children that stay keep their place and motion.</source>
        <translation>Löscht Knoten. Ihre Skin-Gewichte gehen an den Elternknoten; verbleibende Kindknoten behalten Position und Bewegung.</translation>
    </message>
    <message>
        <source>With children</source>
        <translation>Mit Kindknoten</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Copies nodes and all under them, with their keys. A copied mesh is an instance that shares its data.</source>
        <translation>Kopiert Knoten und alles darunter samt Keys. Ein kopiertes Mesh ist eine Instanz mit gemeinsamen Daten.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppieren</translation>
    </message>
    <message>
        <source>Adds a group, and puts any given nodes under it.</source>
        <translation>Fügt eine Gruppe hinzu und ordnet ihr die angegebenen Knoten unter.</translation>
    </message>
    <message>
        <source>Add Socket</source>
        <translation>Neuer Socket</translation>
    </message>
    <message>
        <source>Adds a named place on a joint for a game to attach things to.</source>
        <translation>Fügt an einem Gelenk eine benannte Stelle hinzu, an der ein Spiel Dinge befestigen kann.</translation>
    </message>
    <message>
        <source>Paint Weights</source>
        <translation>Gewichte malen</translation>
    </message>
    <message>
        <source>Paints one joint&apos;s weights on the visible meshes, as they are posed.</source>
        <translation>Malt die Gewichte eines Gelenks auf die sichtbaren Meshes in ihrer aktuellen Pose.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Abziehen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Centres of the dabs</source>
        <translation>Mittelpunkte der Tupfer</translation>
    </message>
    <message>
        <source>“%1” is set to take no skin weight.</source>
        <translation>„%1“ ist so eingestellt, dass es kein Skin-Gewicht erhält.</translation>
    </message>
    <message>
        <source>Set Key</source>
        <translation>Key setzen</translation>
    </message>
    <message>
        <source>Keys the unkeyed pose, and the given nodes as they stand.</source>
        <translation>Setzt Keys für die Pose ohne Key und für die angegebenen Knoten in ihrer aktuellen Lage.</translation>
    </message>
    <message>
        <source>No node was given.</source>
        <translation>Es wurde kein Knoten angegeben.</translation>
    </message>
    <message>
        <source>Reset Pose</source>
        <translation>Pose zurücksetzen</translation>
    </message>
    <message>
        <source>Puts nodes back to their rest pose, in the unkeyed pose or with keys.</source>
        <translation>Bringt Knoten in ihre Ruhepose zurück, in der Pose ohne Key oder mit Keys.</translation>
    </message>
    <message>
        <source>Discard Unkeyed Pose</source>
        <translation>Pose ohne Key verwerfen</translation>
    </message>
    <message>
        <source>Drops every change of pose that has not been keyed.</source>
        <translation>Verwirft jede Änderung der Pose, für die kein Key gesetzt wurde.</translation>
    </message>
    <message>
        <source>Set Morph</source>
        <translation>Morph festlegen</translation>
    </message>
    <message>
        <source>Sets how much of a morph target a mesh shows: at rest, or with a key in a clip.</source>
        <translation>Legt fest, wie stark ein Morph-Target auf ein Mesh wirkt: in der Ruhepose oder per Key in einem Clip.</translation>
    </message>
    <message>
        <source>Morph target, counted from 0</source>
        <translation>Morph-Target, ab 0 gezählt</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>It is nested far deeper than any recipe.</source>
        <translation>Die Verschachtelung ist weit tiefer als bei jedem Rezept.</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1</source>
        <translation>Dies ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>A step must be an object with an “op” that names its operation.</source>
        <translation>Ein Schritt muss ein Objekt mit einem „op“ sein, das seine Operation nennt.</translation>
    </message>
    <message>
        <source>“%1” has no parameter “%2”. “sinew-cli ops %1” lists them.</source>
        <translation>„%1“ hat keinen Parameter „%2“. „sinew-cli ops %1“ listet die Parameter auf.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>A recipe must be an object with a list of “steps”.</source>
        <translation>Ein Rezept muss ein Objekt mit einer Liste „steps“ sein.</translation>
    </message>
    <message>
        <source>Cannot read the recipe %1. %2</source>
        <translation>Das Rezept %1 kann nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>There is no node named “%1”.</source>
        <translation>Es gibt keinen Knoten namens „%1“.</translation>
    </message>
    <message>
        <source>Several nodes are named “%1”. Give the id instead.</source>
        <translation>Mehrere Knoten heißen „%1“. Geben Sie stattdessen die ID an.</translation>
    </message>
    <message>
        <source>No clip was given.</source>
        <translation>Es wurde kein Clip angegeben.</translation>
    </message>
    <message>
        <source>There is no clip named “%1”.</source>
        <translation>Es gibt keinen Clip namens „%1“.</translation>
    </message>
    <message>
        <source>Several clips are named “%1”. Give the id instead.</source>
        <translation>Mehrere Clips heißen „%1“. Geben Sie stattdessen die ID an.</translation>
    </message>
    <message>
        <source>“%1” is not a joint.</source>
        <translation>„%1“ ist kein Gelenk.</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it in the scene tree first.</source>
        <translation>„%1“ ist gesperrt. Heben Sie zuerst die Sperre im Szenenbaum auf.</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>Form hinzufügen</translation>
    </message>
    <message>
        <source>Adds a box, sphere, cylinder or plane.</source>
        <translation>Fügt einen Quader, eine Kugel, einen Zylinder oder eine Ebene hinzu.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Add Tube</source>
        <translation>Schlauch hinzufügen</translation>
    </message>
    <message>
        <source>Sweeps a tube along a smooth curve through points, bound to a joint chain of its own.</source>
        <translation>Zieht einen Schlauch entlang einer glatten Kurve durch Punkte und bindet ihn an eine eigene Gelenkkette.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Parent of the chain</source>
        <translation>Elternknoten der Kette</translation>
    </message>
    <message>
        <source>Clips that moved the old skeleton (%1) have lost that motion. Those with no other were removed.</source>
        <translation>Clips, die das alte Skelett bewegten (%1), haben diese Bewegung verloren. Solche ohne andere Bewegung wurden entfernt.</translation>
    </message>
    <message>
        <source>The old skeleton (%1 joints) and its weights were replaced.</source>
        <translation>Das alte Skelett (Gelenke: %1) und seine Gewichte wurden ersetzt.</translation>
    </message>
    <message>
        <source>“%1” is now named “%2”, since a joint needs its name.</source>
        <translation>„%1“ heißt jetzt „%2“, da ein Gelenk den Namen braucht.</translation>
    </message>
    <message>
        <source>“%1” was posed at rest, and is back in the shape in which it was modelled.</source>
        <translation>„%1“ war in der Ruhepose verformt und hat nun wieder die modellierte Form.</translation>
    </message>
    <message>
        <source>Gives the whole scene a height, turns it to face +Z and stands it on the floor, with its skeleton and clips.</source>
        <translation>Gibt der ganzen Szene eine Höhe, dreht sie mit Blick nach +Z und stellt sie auf den Boden, samt Skelett und Clips.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>It now faces</source>
        <translation>Blickt jetzt nach</translation>
    </message>
    <message>
        <source>Centre on the origin</source>
        <translation>Am Ursprung zentrieren</translation>
    </message>
    <message>
        <source>There is nothing with a height to stand on the floor.</source>
        <translation>Es gibt nichts mit einer Höhe, das sich auf den Boden stellen ließe.</translation>
    </message>
    <message>
        <source>There is no operation named “%1”. “sinew-cli ops” lists them.</source>
        <translation>Es gibt keine Operation namens „%1“. „sinew-cli ops“ listet die Operationen auf.</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformieren</translation>
    </message>
    <message>
        <source>Moves, turns and scales nodes in the world, as the gizmos do.</source>
        <translation>Verschiebt, dreht und skaliert Knoten in der Welt, wie es die Gizmos tun.</translation>
    </message>
    <message>
        <source>Axis to turn about</source>
        <translation>Drehachse</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Scale along each node&apos;s own axes</source>
        <translation>Skalierung entlang der eigenen Achsen jedes Knotens</translation>
    </message>
    <message>
        <source>Pivot; none means each node itself</source>
        <translation>Pivot; ohne Angabe jeder Knoten selbst</translation>
    </message>
    <message>
        <source>Children follow in the rest pose</source>
        <translation>Kindknoten folgen in der Ruhepose</translation>
    </message>
    <message>
        <source>The axis has no direction.</source>
        <translation>Die Achse hat keine Richtung.</translation>
    </message>
    <message>
        <source>Set Transform</source>
        <translation>Transformation festlegen</translation>
    </message>
    <message>
        <source>Sets a node&apos;s rest transform in its parent&apos;s space, or its offset, turn and scale in a pose.</source>
        <translation>Legt die Ruhetransformation eines Knotens im Raum seines Elternknotens fest oder seinen Versatz, seine Drehung und Skalierung in einer Pose.</translation>
    </message>
    <message>
        <source>Hide or Show</source>
        <translation>Aus-/Einblenden</translation>
    </message>
    <message>
        <source>Hides or shows nodes and all under them in the editor. They are still exported.</source>
        <translation>Blendet Knoten und alles darunter im Editor aus oder ein. Sie werden weiterhin exportiert.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ausgeblendet</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>Isolieren</translation>
    </message>
    <message>
        <source>Hides every branch of the tree but these nodes&apos;. With no nodes, shows everything.</source>
        <translation>Blendet alle Zweige des Baums außer denen dieser Knoten aus. Ohne Knoten wird alles eingeblendet.</translation>
    </message>
    <message>
        <source>Lock or Unlock</source>
        <translation>Sperren/Entsperren</translation>
    </message>
    <message>
        <source>Keeps nodes from being picked in the viewport, moved or deleted.</source>
        <translation>Verhindert, dass Knoten in der 3D-Ansicht ausgewählt, verschoben oder gelöscht werden.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>The node “%1” leads to no root: a parent is missing, or the parents form a cycle.</source>
        <translation>Der Knoten „%1“ führt zu keiner Wurzel: Ein Elternknoten fehlt, oder die Elternknoten bilden einen Zyklus.</translation>
    </message>
    <message>
        <source>There is no node with the id %1.</source>
        <translation>Es gibt keinen Knoten mit der ID %1.</translation>
    </message>
    <message>
        <source>“%1” is scaled to nothing, so it cannot move a mesh.</source>
        <translation>„%1“ ist auf null skaliert und kann daher kein Mesh bewegen.</translation>
    </message>
    <message>
        <source>There is no clip with the id %1.</source>
        <translation>Es gibt keinen Clip mit der ID %1.</translation>
    </message>
    <message>
        <source>BVH holds no scale. Joints keep their places, but their scaling was dropped.</source>
        <translation>BVH speichert keine Skalierung. Die Gelenke behalten ihre Position, ihre Skalierung wurde aber verworfen.</translation>
    </message>
    <message>
        <source>The joint “%1” was written as “%2”.</source>
        <translation>Das Gelenk „%1“ wurde als „%2“ geschrieben.</translation>
    </message>
    <message>
        <source>It is glTF version %1, and only version 2 is read. Export it again as glTF 2.0.</source>
        <translation>Die Datei hat die glTF-Version %1; gelesen wird nur Version 2. Exportieren Sie sie erneut als glTF 2.0.</translation>
    </message>
    <message>
        <source>A “%1” in it is missing or is not a whole number.</source>
        <translation>Ein Eintrag „%1“ darin fehlt oder ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>It is a network address, and only local files are read.</source>
        <translation>Dies ist eine Netzwerkadresse; gelesen werden nur lokale Dateien.</translation>
    </message>
    <message>
        <source>There is no such file. Put it beside the model.</source>
        <translation>Die Datei existiert nicht. Legen Sie sie neben das Modell.</translation>
    </message>
    <message>
        <source>“%1” has no joints, so it cannot be a template.</source>
        <translation>„%1“ hat keine Gelenke und kann daher keine Vorlage sein.</translation>
    </message>
    <message>
        <source>No visible mesh is bound. Bind first.</source>
        <translation>Kein sichtbares Mesh ist gebunden. Binden Sie zuerst eines.</translation>
    </message>
    <message>
        <source>Weights cannot be edited in a scene of more than %1 nodes.</source>
        <translation>In einer Szene mit mehr als %1 Knoten lassen sich Gewichte nicht bearbeiten.</translation>
    </message>
    <message>
        <source>The weights of “%1” are locked.</source>
        <translation>Die Gewichte von „%1“ sind gesperrt.</translation>
    </message>
    <message>
        <source>The selected vertices of “%1” do not fit its mesh.</source>
        <translation>Die ausgewählten Vertices von „%1“ passen nicht zum Mesh.</translation>
    </message>
    <message>
        <source>Joints to rebind, leaving the others&apos; shares; none means all</source>
        <translation>Neu zu bindende Gelenke, die Anteile der übrigen bleiben; ohne Angabe alle</translation>
    </message>
    <message>
        <source>list of numbers</source>
        <translation>Liste von Zahlen</translation>
    </message>
    <message>
        <source>A seam opens when “%1” bends</source>
        <translation>Eine Naht öffnet sich, wenn sich „%1“ beugt</translation>
    </message>
    <message>
        <source>Close the Seam</source>
        <translation>Naht schließen</translation>
    </message>
    <message>
        <source>“%1” moves skin far from its bone</source>
        <translation>„%1“ bewegt den Skin fern von seinem Knochen</translation>
    </message>
    <message>
        <source>Remove Its Weight There</source>
        <translation>Sein Gewicht dort entfernen</translation>
    </message>
    <message>
        <source>The skin stretches when “%1” bends</source>
        <translation>Der Skin dehnt sich, wenn sich „%1“ beugt</translation>
    </message>
    <message>
        <source>Smooth Around the Joint</source>
        <translation>Um das Gelenk glätten</translation>
    </message>
    <message>
        <source>The skin collapses when “%1” bends</source>
        <translation>Der Skin fällt ein, wenn sich „%1“ beugt</translation>
    </message>
    <message>
        <source>Weights locked</source>
        <translation>Gewichte gesperrt</translation>
    </message>
    <message>
        <source>Own radius for inverse distance; 0 is none</source>
        <translation>Eigener Radius für inversen Abstand; 0 bedeutet keiner</translation>
    </message>
    <message>
        <source>The mesh “%1” hung from what was deleted, and went with it.</source>
        <translation>Das Mesh „%1“ hing am Gelöschten und wurde mit entfernt.</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation>Schärfen</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>Abfall</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Hart</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Through the volume</source>
        <translation>Durch das Volumen</translation>
    </message>
    <message>
        <source>Along the surface</source>
        <translation>Entlang der Oberfläche</translation>
    </message>
    <message>
        <source>Paint the other side too</source>
        <translation>Auch die andere Seite malen</translation>
    </message>
    <message>
        <source>Pen pressure of each dab</source>
        <translation>Stiftdruck jedes Tupfers</translation>
    </message>
    <message>
        <source>Further bones for the inverse-distance brush</source>
        <translation>Weitere Knochen für den Pinsel mit inversem Abstand</translation>
    </message>
    <message>
        <source>Range of Motion</source>
        <translation>Bewegungstest</translation>
    </message>
    <message>
        <source>Adds a clip that bends every joint both ways about each axis, from the root outwards, to paint and check weights on.</source>
        <translation>Fügt zum Malen und Prüfen der Gewichte einen Clip hinzu, der jedes Gelenk um jede Achse in beide Richtungen beugt, von der Wurzel nach außen.</translation>
    </message>
    <message>
        <source>There is no joint to bend. Build a skeleton first.</source>
        <translation>Es gibt kein Gelenk zum Beugen. Erstellen Sie zuerst ein Skelett.</translation>
    </message>
    <message>
        <source>An outline needs three points that are not in a line.</source>
        <translation>Ein Umriss braucht drei Punkte, die nicht auf einer Linie liegen.</translation>
    </message>
    <message>
        <source>A piece is chosen by a point on it.</source>
        <translation>Ein Teilstück wird durch einen Punkt darauf gewählt.</translation>
    </message>
    <message>
        <source>Select Vertices</source>
        <translation>Vertices auswählen</translation>
    </message>
    <message>
        <source>Chooses the vertices that binding and painting may change, on the near and far side alike. With none chosen, all may.</source>
        <translation>Wählt die Vertices, die sich beim Binden und Malen ändern dürfen, auf Vorder- und Rückseite gleichermaßen. Ohne Auswahl dürfen sich alle ändern.</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Welche</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Inside an outline</source>
        <translation>In einem Umriss</translation>
    </message>
    <message>
        <source>A piece</source>
        <translation>Ein Teilstück</translation>
    </message>
    <message>
        <source>Those that a joint moves</source>
        <translation>Die ein Gelenk bewegt</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Erweitern</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>With those already selected</source>
        <translation>Mit der bisherigen Auswahl</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The outline&apos;s corners, or a point on the piece</source>
        <translation>Die Ecken des Umrisses oder ein Punkt auf dem Teilstück</translation>
    </message>
    <message>
        <source>Where the outline is seen from; none is straight on</source>
        <translation>Von wo der Umriss gesehen wird; ohne Angabe frontal</translation>
    </message>
    <message>
        <source>Height and Facing</source>
        <translation>Höhe und Blickrichtung</translation>
    </message>
    <message>
        <source>Several Edits</source>
        <translation>Mehrere Änderungen</translation>
    </message>
    <message>
        <source>The mesh to take weights from has no triangles.</source>
        <translation>Das Mesh, von dem die Gewichte stammen sollen, hat keine Dreiecke.</translation>
    </message>
    <message>
        <source>“%1” is not a bound mesh.</source>
        <translation>„%1“ ist kein gebundenes Mesh.</translation>
    </message>
    <message>
        <source>The new “%1” has no morph target “%2”, so any keys on it are gone.</source>
        <translation>Das neue Mesh „%1“ hat kein Morph-Target „%2“, daher sind dessen Keys entfallen.</translation>
    </message>
    <message>
        <source>Transfer Weights</source>
        <translation>Gewichte übertragen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Zu</translation>
    </message>
    <message>
        <source>Replace Mesh</source>
        <translation>Mesh ersetzen</translation>
    </message>
    <message>
        <source>Puts a file&apos;s meshes in place of bound ones, paired by name, and carries the weights over. The skeleton and clips stay.</source>
        <translation>Ersetzt gebundene Meshes durch die gleichnamigen einer Datei und überträgt die Gewichte. Skelett und Clips bleiben.</translation>
    </message>
    <message>
        <source>Meshes; none means all that are bound</source>
        <translation>Meshes; ohne Angabe alle gebundenen</translation>
    </message>
    <message>
        <source>“%1” has no mesh to put in place of these.</source>
        <translation>„%1“ enthält kein Mesh, das diese ersetzen könnte.</translation>
    </message>
    <message>
        <source>“%1” is scaled to nothing.</source>
        <translation>„%1“ ist auf null skaliert.</translation>
    </message>
    <message>
        <source>The file has no mesh named “%1”, so the old one was kept. Delete it if it is no longer wanted.</source>
        <translation>Die Datei enthält kein Mesh namens „%1“, daher wurde das alte behalten. Löschen Sie es, wenn Sie es nicht mehr brauchen.</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Gives one joint the same weight on every selected vertex, or on all.</source>
        <translation>Gibt einem Gelenk auf allen ausgewählten Vertices oder überall dasselbe Gewicht.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Set Weight</source>
        <translation>Gewicht festlegen</translation>
    </message>
    <message>
        <source>Sets one joint&apos;s weight on one vertex, and on those that share its place.</source>
        <translation>Legt das Gewicht eines Gelenks auf einem Vertex und auf allen an derselben Stelle fest.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Mesh</translation>
    </message>
    <message>
        <source>Vertex, counted from 0</source>
        <translation>Vertex, ab 0 gezählt</translation>
    </message>
    <message>
        <source>“%1” has no bound vertex %2.</source>
        <translation>„%1“ hat keinen gebundenen Vertex %2.</translation>
    </message>
    <message>
        <source>“%1” is hidden.</source>
        <translation>„%1“ ist ausgeblendet.</translation>
    </message>
    <message>
        <source>Smooth Weights</source>
        <translation>Gewichte glätten</translation>
    </message>
    <message>
        <source>Evens the weights of the selected vertices, or of all, with their neighbours&apos;.</source>
        <translation>Gleicht die Gewichte der ausgewählten oder aller Vertices an die ihrer Nachbarn an.</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>Prune Weights</source>
        <translation>Gewichte ausdünnen</translation>
    </message>
    <message>
        <source>Removes small weights from the selected vertices, or from all.</source>
        <translation>Entfernt kleine Gewichte von den ausgewählten oder von allen Vertices.</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Unter</translation>
    </message>
    <message>
        <source>Limit Influences</source>
        <translation>Einflüsse begrenzen</translation>
    </message>
    <message>
        <source>Keeps each vertex&apos;s heaviest joints. With no vertices selected, this becomes the meshes&apos; limit for painting too.</source>
        <translation>Behält für jeden Vertex die am stärksten gewichteten Gelenke. Sind keine Vertices ausgewählt, gilt diese Grenze für die Meshes auch beim Malen.</translation>
    </message>
    <message>
        <source>That would change the locked weights of “%1”.</source>
        <translation>Das würde die gesperrten Gewichte von „%1“ ändern.</translation>
    </message>
    <message>
        <source>Mirror Weights</source>
        <translation>Gewichte spiegeln</translation>
    </message>
    <message>
        <source>Copies weights across the symmetry plane to the twin joints. Vertices with nothing opposite are left selected.</source>
        <translation>Kopiert Gewichte über die Symmetrieebene auf die Gegenstücke der Gelenke. Vertices ohne Gegenüber bleiben ausgewählt.</translation>
    </message>
    <message>
        <source>The left side</source>
        <translation>Der linken Seite</translation>
    </message>
    <message>
        <source>The right side</source>
        <translation>Der rechten Seite</translation>
    </message>
    <message>
        <source>Sides may differ by</source>
        <translation>Erlaubte Abweichung</translation>
    </message>
    <message>
        <source>Some vertices have nothing opposite them (%1). They were left as they were, and are now selected.</source>
        <translation>Einige Vertices haben kein Gegenüber (%1). Sie blieben unverändert und sind jetzt ausgewählt.</translation>
    </message>
    <message>
        <source>Move Weights</source>
        <translation>Gewichte verschieben</translation>
    </message>
    <message>
        <source>Hands one joint&apos;s weights to another, on the selected vertices or on all.</source>
        <translation>Übergibt die Gewichte eines Gelenks an ein anderes, auf den ausgewählten oder auf allen Vertices.</translation>
    </message>
    <message>
        <source>It has version %1, and this Sinew reads only the number %2 there.</source>
        <translation>Die Datei hat die Version %1; dieses Sinew liest dort nur die Zahl %2.</translation>
    </message>
    <message>
        <source>An accessor has the unknown type “%1”.</source>
        <translation>Ein Accessor hat den unbekannten Typ „%1“.</translation>
    </message>
    <message>
        <source>A buffer view has a stride of %1 bytes, which glTF does not allow.</source>
        <translation>Eine Buffer-View hat eine Schrittweite von %1 Byte, was glTF nicht erlaubt.</translation>
    </message>
    <message>
        <source>Root motion</source>
        <translation>Root Motion</translation>
    </message>
    <message>
        <source>Name a humanoid&apos;s joints as the engine does</source>
        <translation>Gelenke eines Humanoiden wie in der Engine benennen</translation>
    </message>
    <message>
        <source>One file for each clip</source>
        <translation>Eine Datei pro Clip</translation>
    </message>
    <message>
        <source>Play the file back and report its worst error</source>
        <translation>Datei abspielen und ihren größten Fehler melden</translation>
    </message>
    <message>
        <source>False writes the model alone</source>
        <translation>Mit false wird nur das Modell geschrieben</translation>
    </message>
    <message>
        <source>For OBJ, the moment of the clip to write</source>
        <translation>Für OBJ der zu schreibende Zeitpunkt des Clips</translation>
    </message>
    <message>
        <source>Engine to check for; else the project&apos;s own</source>
        <translation>Engine, für die geprüft wird; sonst die des Projekts</translation>
    </message>
    <message>
        <source>The folder to write every input into</source>
        <translation>Der Ordner, in den alle Eingabedateien geschrieben werden</translation>
    </message>
    <message>
        <source>The extension of the files in a folder; else the preset&apos;s own</source>
        <translation>Die Endung der Dateien in einem Ordner; sonst die der Vorgabe</translation>
    </message>
    <message>
        <source>Files to convert at once; 0 is one for each processor</source>
        <translation>Gleichzeitig zu konvertierende Dateien; 0 bedeutet eine pro Prozessor</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made: %2.</source>
        <translation>Der Ordner „%1“ kann nicht angelegt werden: %2.</translation>
    </message>
    <message>
        <source>%1 of %2 files were not converted.</source>
        <translation>Nicht konvertierte Dateien: %1 von %2.</translation>
    </message>
    <message>
        <source>“%1” has no export to repeat. Name the file to write.</source>
        <translation>„%1“ hat keinen Export, der sich wiederholen ließe. Geben Sie die Zieldatei an.</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Abhilfe: %1</translation>
    </message>
    <message>
        <source>Ready for %1.</source>
        <translation>Bereit für: %1.</translation>
    </message>
    <message>
        <source>The folder %1 holds no file that Sinew reads.</source>
        <translation>Der Ordner %1 enthält keine Datei, die Sinew liest.</translation>
    </message>
    <message>
        <source>The route, in JSON</source>
        <translation>Die Route, in JSON</translation>
    </message>
    <message>
        <source>The files, or folders of files, to make the motion from</source>
        <translation>Die Dateien oder Ordner, aus denen die Bewegung erzeugt wird</translation>
    </message>
    <message>
        <source>The model to walk; else the takes&apos; own skeleton</source>
        <translation>Das Modell, das laufen soll; sonst das Skelett der Takes</translation>
    </message>
    <message>
        <source>%1 has no clips, so it cannot be a take.</source>
        <translation>%1 enthält keine Clips und kann daher kein Take sein.</translation>
    </message>
    <message>
        <source>Give the route with --path and the takes with --takes.</source>
        <translation>Geben Sie die Route mit --path und die Takes mit --takes an.</translation>
    </message>
    <message>
        <source>These cells do not fit in the table from here. Add frames, or copy them with their names.</source>
        <translation>Diese Zellen passen ab hier nicht in die Tabelle. Fügen Sie Frames hinzu oder kopieren Sie die Zellen mit ihren Namen.</translation>
    </message>
    <message>
        <source>Wrote %1 frames, from “%2” on.</source>
        <translation>Geschriebene Frames: %1, ab „%2“.</translation>
    </message>
    <message>
        <source>The clip to draw; else the first</source>
        <translation>Der zu rendernde Clip; sonst der erste</translation>
    </message>
    <message>
        <source>A playblast needs one FILE to draw.</source>
        <translation>Ein Playblast braucht genau eine Datei (FILE) zum Rendern.</translation>
    </message>
    <message>
        <source>There is no clip to draw.</source>
        <translation>Es gibt keinen Clip zum Rendern.</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>Breite in Pixeln</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>Höhe in Pixeln</translation>
    </message>
    <message>
        <source>Frame rate; none is the clip&apos;s</source>
        <translation>Framerate; ohne Angabe die des Clips</translation>
    </message>
    <message>
        <source>Show the skeleton</source>
        <translation>Skelett anzeigen</translation>
    </message>
    <message>
        <source>Show the floor</source>
        <translation>Boden anzeigen</translation>
    </message>
    <message>
        <source>A playblast needs OpenGL 3.3, which this display does not offer.</source>
        <translation>Ein Playblast braucht OpenGL 3.3, das diese Anzeige nicht bietet.</translation>
    </message>
    <message>
        <source>The frame could not be drawn.</source>
        <translation>Der Frame konnte nicht gerendert werden.</translation>
    </message>
    <message>
        <source>A curve repeats too often to be written out. Shorten the clip.</source>
        <translation>Eine Kurve wiederholt sich zu oft, um ausgeschrieben zu werden. Kürzen Sie den Clip.</translation>
    </message>
    <message>
        <source>The layer “%1” overrides “%2”. Key it in that layer, or mute the layer.</source>
        <translation>Der Layer „%1“ ersetzt die Bewegung von „%2“. Setzen Sie den Key in diesem Layer oder schalten Sie den Layer stumm.</translation>
    </message>
    <message>
        <source>The layer “%1” does not act on “%2”: it is muted, has no weight or masks it out.</source>
        <translation>Der Layer „%1“ wirkt nicht auf „%2“: Er ist stummgeschaltet, hat kein Gewicht oder maskiert den Knoten.</translation>
    </message>
    <message>
        <source>The clip lasts %1 s, which is too short for a cycle of %2 s.</source>
        <translation>Der Clip dauert %1 s und ist damit zu kurz für einen Zyklus von %2 s.</translation>
    </message>
    <message>
        <source>%1 s at %2 frames a second is too much motion to work on at once. Trim it, or use a lower rate.</source>
        <translation>%1 s bei %2 Frames pro Sekunde sind zu viel Bewegung auf einmal. Kürzen Sie sie oder verwenden Sie eine niedrigere Rate.</translation>
    </message>
    <message>
        <source>Two joint maps are for the same skeleton.</source>
        <translation>Zwei Gelenkzuordnungen gelten für dasselbe Skelett.</translation>
    </message>
    <message>
        <source>A joint map refers to node %1, which does not exist.</source>
        <translation>Eine Gelenkzuordnung verweist auf den Knoten %1, der nicht existiert.</translation>
    </message>
    <message>
        <source>“%1” has no joints above it that could bend. Choose a hand, a foot or the end of a chain.</source>
        <translation>Über „%1“ gibt es keine Gelenke, die sich beugen könnten. Wählen Sie eine Hand, einen Fuß oder das Ende einer Kette.</translation>
    </message>
    <message>
        <source>A constraint is damaged, repeated, or names a node that is missing.</source>
        <translation>Ein Constraint ist beschädigt, doppelt oder nennt einen fehlenden Knoten.</translation>
    </message>
    <message>
        <source>The export settings have an impossible tolerance or frame rate.</source>
        <translation>Die Exporteinstellungen haben eine ungültige Toleranz oder Framerate.</translation>
    </message>
    <message>
        <source>The layer “%1” is muted, so merging would lose its keys. Unmute or delete it.</source>
        <translation>Der Layer „%1“ ist stummgeschaltet, beim Vereinen gingen seine Keys also verloren. Heben Sie die Stummschaltung auf oder löschen Sie ihn.</translation>
    </message>
    <message>
        <source>The motion library has no clips. Choose the takes to make motion from first.</source>
        <translation>Die Bewegungsbibliothek enthält keine Clips. Wählen Sie zuerst die Takes, aus denen Bewegung entstehen soll.</translation>
    </message>
    <message>
        <source>The legs have no left and right twins, so the takes were not mirrored.</source>
        <translation>Die Beine haben keine linken und rechten Gegenstücke, daher wurden die Takes nicht gespiegelt.</translation>
    </message>
    <message>
        <source>The imported skeleton has other axes or sizes than ours. Its motion was carried over from rest pose to rest pose, which is right only if the two are alike. Otherwise use Retarget Takes in the Motion workspace.</source>
        <translation>Das importierte Skelett hat andere Achsen oder Größen als das des Projekts. Seine Bewegung wurde von Ruhepose zu Ruhepose übertragen, was nur stimmt, wenn sich beide ähneln. Verwenden Sie andernfalls „Takes retargeten“ im Arbeitsbereich „Bewegung“.</translation>
    </message>
    <message>
        <source>The imported project&apos;s IK, layers and physics were baked into its clips&apos; keys.</source>
        <translation>IK, Layer und Physik des importierten Projekts wurden in die Keys seiner Clips gebacken.</translation>
    </message>
    <message>
        <source>The motion library&apos;s %1 is %2, and must be from %3 to %4.</source>
        <translation>Der Wert %1 der Bewegungsbibliothek ist %2, muss aber zwischen %3 und %4 liegen.</translation>
    </message>
    <message>
        <source>The motion library has a clip twice.</source>
        <translation>Die Bewegungsbibliothek enthält einen Clip doppelt.</translation>
    </message>
    <message>
        <source>The motion library names a clip that the project lacks.</source>
        <translation>Die Bewegungsbibliothek nennt einen Clip, der im Projekt fehlt.</translation>
    </message>
    <message>
        <source>The physics of “%1” has a setting out of range.</source>
        <translation>Eine Einstellung der Physik von „%1“ liegt außerhalb des gültigen Bereichs.</translation>
    </message>
    <message>
        <source>Gravity must be from %1 to %2.</source>
        <translation>Die Schwerkraft muss zwischen %1 und %2 liegen.</translation>
    </message>
    <message>
        <source>The physics refers to a node, a clip or a vertex that is not there.</source>
        <translation>Die Physik verweist auf einen Knoten, Clip oder Vertex, der nicht vorhanden ist.</translation>
    </message>
    <message>
        <source>“%1” did not end as it began, first of all at “%2”. Its last keys now match its first.</source>
        <translation>„%1“ endete nicht wie am Anfang, zuerst bei „%2“. Die letzten Keys entsprechen jetzt den ersten.</translation>
    </message>
    <message>
        <source>“%1” travels in “%2”, so each cycle goes on from where the last one ended.</source>
        <translation>„%1“ bewegt sich in „%2“ fort, daher setzt jeder Zyklus dort an, wo der letzte endete.</translation>
    </message>
    <message>
        <source>“%1” loops, so the keys outside its range were removed.</source>
        <translation>„%1“ ist ein Loop, daher wurden die Keys außerhalb seines Bereichs entfernt.</translation>
    </message>
    <message>
        <source>The clip “%1” has damaged events, contacts or IK switches.</source>
        <translation>Der Clip „%1“ hat beschädigte Ereignisse, Kontakte oder IK-Umschaltungen.</translation>
    </message>
    <message>
        <source>The layer “%1” is damaged.</source>
        <translation>Der Layer „%1“ ist beschädigt.</translation>
    </message>
    <message>
        <source>The saved pose “%1” is damaged.</source>
        <translation>Die gespeicherte Pose „%1“ ist beschädigt.</translation>
    </message>
    <message>
        <source>That would make a cycle, in which each follows the next: %1. Give one of them another parent or target.</source>
        <translation>Das ergäbe einen Zyklus, in dem jeder Knoten dem nächsten folgt: %1. Geben Sie einem davon einen anderen Elternknoten oder ein anderes Ziel.</translation>
    </message>
    <message>
        <source>Names that %1 would alter or mix up were changed, %2 in all: “%3” is now “%4”.</source>
        <translation>Namen, die %1 verändern oder verwechseln würde, wurden geändert, insgesamt %2: „%3“ heißt jetzt „%4“.</translation>
    </message>
    <message>
        <source>It lacks some of its clips.</source>
        <translation>Der Datei fehlen einige ihrer Clips.</translation>
    </message>
    <message>
        <source>baking layers, constraints or physics</source>
        <translation>das Backen von Layern, Constraints oder Physik</translation>
    </message>
    <message>
        <source>changing the skeleton or its root motion</source>
        <translation>das Ändern des Skeletts oder seiner Root Motion</translation>
    </message>
    <message>
        <source>the engine&apos;s limit on influences</source>
        <translation>die Begrenzung der Einflüsse in der Engine</translation>
    </message>
    <message>
        <source>fitting the curves to the format</source>
        <translation>das Einpassen der Kurven in das Format</translation>
    </message>
    <message>
        <source>keeping only whole frames</source>
        <translation>die Beschränkung auf ganze Frames</translation>
    </message>
    <message>
        <source>rounding</source>
        <translation>Rundung</translation>
    </message>
    <message>
        <source>%1 kB</source>
        <translation>%1 kB</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>Wrote “%1”: %2, vertices %3, clips %4, keys %5 (%6 in the project).</source>
        <translation>„%1“ geschrieben: %2, Vertices: %3, Clips: %4, Keys: %5 (%6 im Projekt).</translation>
    </message>
    <message>
        <source>The worst error is %1 mm, at rest, from %2.</source>
        <translation>Der größte Fehler beträgt %1 mm, in der Ruhepose, verursacht durch %2.</translation>
    </message>
    <message>
        <source>The worst error is %1 mm, in “%2” at %3 s, from %4.</source>
        <translation>Der größte Fehler beträgt %1 mm, in „%2“ bei %3 s, verursacht durch %4.</translation>
    </message>
    <message>
        <source>In a player that takes only four influences, such as three.js, it is %1 mm.</source>
        <translation>In einem Player mit nur vier Einflüssen, etwa three.js, beträgt er %1 mm.</translation>
    </message>
    <message>
        <source>Limit the weights in the project, so that you see and paint what the engine plays.</source>
        <translation>Begrenzen Sie die Gewichte im Projekt, damit Sie sehen und malen, was die Engine abspielt.</translation>
    </message>
    <message>
        <source>Fit the curves instead of baking frames, or bake more of them.</source>
        <translation>Passen Sie die Kurven ein, statt Frames zu backen, oder backen Sie mehr Frames.</translation>
    </message>
    <message>
        <source>Keep the root motion as it is, or remove the skeleton&apos;s uneven scale first.</source>
        <translation>Lassen Sie die Root Motion unverändert oder entfernen Sie zuerst die ungleichmäßige Skalierung des Skeletts.</translation>
    </message>
    <message>
        <source>Some tangents of this FBX 6 file are of an unknown kind, and were taken as automatic.</source>
        <translation>Einige Tangenten dieser FBX-6-Datei sind von unbekannter Art und wurden als automatisch übernommen.</translation>
    </message>
    <message>
        <source>The textures that FBX 6 gives to the polygons of “%1” were left out.</source>
        <translation>Die Texturen, die FBX 6 den Polygonen von „%1“ zuweist, wurden ausgelassen.</translation>
    </message>
    <message>
        <source>A take has damaged keys.</source>
        <translation>Ein Take hat beschädigte Keys.</translation>
    </message>
    <message>
        <source>It would pass the 4 GiB that FBX 7.4 can hold. Export fewer clips to each file.</source>
        <translation>Die 4 GiB, die FBX 7.4 fasst, würden überschritten. Exportieren Sie weniger Clips pro Datei.</translation>
    </message>
    <message>
        <source>It is big-endian FBX, which Sinew does not read. Export it again.</source>
        <translation>Die Datei ist Big-Endian-FBX, das Sinew nicht liest. Exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>It is damaged or cut short at byte %1. Export or copy it again.</source>
        <translation>Die Datei ist bei Byte %1 beschädigt oder bricht dort ab. Exportieren oder kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>It is not an FBX file.</source>
        <translation>Dies ist keine FBX-Datei.</translation>
    </message>
    <message>
        <source>It is cut short at line %1. Export or copy it again.</source>
        <translation>Die Datei bricht in Zeile %1 ab. Exportieren oder kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>Line %1 has “%2”, which does not belong there.</source>
        <translation>In Zeile %1 steht „%2“, was dort nicht hingehört.</translation>
    </message>
    <message>
        <source>The list that ends on line %1 has %2 numbers, but says that it has %3.</source>
        <translation>Die Liste, die in Zeile %1 endet, enthält %2 Zahlen, gibt aber %3 an.</translation>
    </message>
    <message>
        <source>The geometric transform of “%1” flattens it and was ignored.</source>
        <translation>Die geometrische Transformation von „%1“ drückt das Objekt flach und wurde ignoriert.</translation>
    </message>
    <message>
        <source>“%1” is %2 geometry, which was dropped. Convert it to polygons before exporting.</source>
        <translation>„%1“ ist %2-Geometrie und wurde verworfen. Wandeln Sie sie vor dem Export in Polygone um.</translation>
    </message>
    <message>
        <source>The constraint “%1” was dropped. Bake it into keys before exporting.</source>
        <translation>Der Constraint „%1“ wurde verworfen. Backen Sie ihn vor dem Export in Keys.</translation>
    </message>
    <message>
        <source>The vertex cache “%1” was dropped.</source>
        <translation>Der Vertex-Cache „%1“ wurde verworfen.</translation>
    </message>
    <message>
        <source>It is binary FBX that was changed as if it were text. Export or copy it again.</source>
        <translation>Die Datei ist binäres FBX, das wie Text verändert wurde. Exportieren oder kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>It is FBX version %1, which is too old. Export it again as FBX 2011 or later.</source>
        <translation>Die Datei hat die zu alte FBX-Version %1. Exportieren Sie sie erneut als FBX 2011 oder neuer.</translation>
    </message>
    <message>
        <source>It is cut short: the list of connections is missing. Export or copy it again.</source>
        <translation>Die Datei ist unvollständig: Die Liste der Verbindungen fehlt. Exportieren oder kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>A curve has %1 times and %2 values.</source>
        <translation>Bei einer Kurve passen Zeiten (%1) und Werte (%2) nicht zusammen.</translation>
    </message>
    <message>
        <source>A skin has more than the limit of %1 joints.</source>
        <translation>Ein Skin hat mehr als die erlaubten %1 Gelenke.</translation>
    </message>
    <message>
        <source>“%1” has %2 skin deformers; only the first is kept.</source>
        <translation>„%1“ hat %2 Skin-Deformer; nur der erste bleibt erhalten.</translation>
    </message>
    <message>
        <source>“%1” has weights for a bone that the file lacks; they were dropped.</source>
        <translation>„%1“ hat Gewichte für einen Knochen, der in der Datei fehlt; sie wurden verworfen.</translation>
    </message>
    <message>
        <source>“%1” uses additive skinning; its weights were normalised.</source>
        <translation>„%1“ verwendet additives Skinning; die Gewichte wurden normalisiert.</translation>
    </message>
    <message>
        <source>The rotation of the texture “%1” was ignored.</source>
        <translation>Die Rotation der Textur „%1“ wurde ignoriert.</translation>
    </message>
    <message>
        <source>The mesh “%1” has %2 polygons of fewer than three corners, which were dropped.</source>
        <translation>Das Mesh „%1“ hat Polygone mit weniger als drei Ecken (%2); sie wurden verworfen.</translation>
    </message>
    <message>
        <source>The mesh “%1” has %2 tangled polygons, whose triangles may overlap.</source>
        <translation>Das Mesh „%1“ hat verschlungene Polygone (%2), deren Dreiecke sich überlappen können.</translation>
    </message>
    <message>
        <source>The node “%1” is among its own ancestors, or under one that is.</source>
        <translation>Der Knoten „%1“ ist sein eigener Vorfahre oder liegt unter einem solchen Knoten.</translation>
    </message>
    <message>
        <source>The node “%1” has several parents; it is kept under the first.</source>
        <translation>Der Knoten „%1“ hat mehrere Elternknoten; er bleibt unter dem ersten.</translation>
    </message>
    <message>
        <source>“%1” asks for quaternion interpolation; its Euler curves are played as they are.</source>
        <translation>„%1“ verlangt Quaternion-Interpolation; die Euler-Kurven werden unverändert abgespielt.</translation>
    </message>
    <message>
        <source>“%1” has scale inheritance that is only approximated under an unevenly scaled ancestor.</source>
        <translation>„%1“ hat eine Skalierungsvererbung, die unter einem ungleichmäßig skalierten Vorfahren nur angenähert wird.</translation>
    </message>
    <message>
        <source>The take “%1” animates “%2”, which a clip cannot hold.</source>
        <translation>Der Take „%1“ animiert „%2“, was ein Clip nicht speichern kann.</translation>
    </message>
    <message>
        <source>The events of “%1” are damaged and were dropped.</source>
        <translation>Die Ereignisse von „%1“ sind beschädigt und wurden verworfen.</translation>
    </message>
    <message>
        <source>The file&apos;s unit makes no sense, so centimetres were taken.</source>
        <translation>Die Einheit der Datei ergibt keinen Sinn, daher wurden Zentimeter angenommen.</translation>
    </message>
    <message>
        <source>The file&apos;s axes make no sense, so Y was taken as up.</source>
        <translation>Die Achsen der Datei ergeben keinen Sinn, daher wurde Y als Hochachse angenommen.</translation>
    </message>
    <message>
        <source>There is no mesh and no skeleton to export.</source>
        <translation>Es gibt weder Mesh noch Skelett zum Exportieren.</translation>
    </message>
    <message>
        <source>The texture “%1” was left out, since it is not a whole image.</source>
        <translation>Die Textur „%1“ wurde ausgelassen, da sie kein vollständiges Bild ist.</translation>
    </message>
    <message>
        <source>The texture “%1” is %2, which Unity and Unreal do not read from FBX.</source>
        <translation>Die Textur „%1“ hat das Format %2, das Unity und Unreal nicht aus FBX lesen.</translation>
    </message>
    <message>
        <source>FBX cannot mirror the texture “%1”, so it repeats.</source>
        <translation>FBX kann die Textur „%1“ nicht spiegeln, daher wird sie wiederholt.</translation>
    </message>
    <message>
        <source>The lines and points of “%1” were left out, since an FBX mesh holds only polygons.</source>
        <translation>Die Linien und Punkte von „%1“ wurden ausgelassen, da ein FBX-Mesh nur Polygone enthält.</translation>
    </message>
    <message>
        <source>The clip “%1” is longer than FBX can hold.</source>
        <translation>Der Clip „%1“ ist zu lang für FBX.</translation>
    </message>
    <message>
        <source>This is not a copy of keys. Select some keys and copy them first.</source>
        <translation>Dies sind keine kopierten Keys. Wählen Sie zuerst Keys aus und kopieren Sie sie.</translation>
    </message>
    <message>
        <source>It needs a “speed” from %1 to %2 metres a second.</source>
        <translation>Benötigt wird „speed“ mit %1 bis %2 Metern pro Sekunde.</translation>
    </message>
    <message>
        <source>It needs “points”: a list of at least two places [x, z], in metres.</source>
        <translation>Benötigt wird „points“: eine Liste von mindestens zwei Orten [x, z] in Metern.</translation>
    </message>
    <message>
        <source>“smooth” must be true or false.</source>
        <translation>„smooth“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>Point %1 is not two numbers [x, z].</source>
        <translation>Punkt %1 besteht nicht aus zwei Zahlen [x, z].</translation>
    </message>
    <message>
        <source>Cannot read the path %1. %2</source>
        <translation>Der Pfad %1 kann nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>It holds a number that is too large for OBJ.</source>
        <translation>Eine enthaltene Zahl ist zu groß für OBJ.</translation>
    </message>
    <message>
        <source>The image “%1” is damaged and was left out.</source>
        <translation>Das Bild „%1“ ist beschädigt und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>OBJ holds only meshes, and there are none.</source>
        <translation>OBJ speichert nur Meshes, und es gibt keine.</translation>
    </message>
    <message>
        <source>“%1” could not be played back. %2</source>
        <translation>„%1“ konnte nicht abgespielt werden. %2</translation>
    </message>
    <message>
        <source>The Unity and Unreal presets need FBX. Name the file .fbx, or choose another preset.</source>
        <translation>Die Vorgaben für Unity und Unreal brauchen FBX. Geben Sie der Datei die Endung .fbx oder wählen Sie eine andere Vorgabe.</translation>
    </message>
    <message>
        <source>“%1” exceeds the tolerance of %2 mm. %3 %4</source>
        <translation>„%1“ überschreitet die Toleranz von %2 mm. %3 %4</translation>
    </message>
    <message>
        <source>There is no skeleton to move. Open or import a character first.</source>
        <translation>Es gibt kein Skelett zum Bewegen. Öffnen oder importieren Sie zuerst eine Figur.</translation>
    </message>
    <message>
        <source>No clip of the library has %1 s of motion without a glitch. Add longer takes.</source>
        <translation>Kein Clip der Bibliothek enthält %1 s Bewegung ohne Störung. Fügen Sie längere Takes hinzu.</translation>
    </message>
    <message>
        <source>With a library of this size, timed poses can span at most %1 s. Make the clip in parts.</source>
        <translation>Bei einer Bibliothek dieser Größe können Posen mit Zeitangabe höchstens %1 s umfassen. Erzeugen Sie den Clip in Teilen.</translation>
    </message>
    <message>
        <source>The path would take %1 s, and a clip is made for at most %2 s. Shorten it, or raise its speed.</source>
        <translation>Der Pfad würde %1 s dauern, ein Clip wird aber für höchstens %2 s erzeugt. Kürzen Sie den Pfad oder erhöhen Sie das Tempo.</translation>
    </message>
    <message>
        <source>The path needs at least two different points. Draw it on the floor first.</source>
        <translation>Der Pfad braucht mindestens zwei verschiedene Punkte. Zeichnen Sie ihn zuerst auf den Boden.</translation>
    </message>
    <message>
        <source>Resample</source>
        <translation>Neu abtasten</translation>
    </message>
    <message>
        <source>Smooth Motion</source>
        <translation>Bewegung glätten</translation>
    </message>
    <message>
        <source>Takes the jitter out of the given joints, or of all, and keys them on every frame.</source>
        <translation>Entfernt das Zittern aus den angegebenen oder allen Gelenken und setzt für sie auf jedem Frame einen Key.</translation>
    </message>
    <message>
        <source>Width of the blur</source>
        <translation>Breite der Glättung</translation>
    </message>
    <message>
        <source>Mend Glitches</source>
        <translation>Störungen beheben</translation>
    </message>
    <message>
        <source>Finds the frames on which joints jump as no body can, and bridges them.</source>
        <translation>Findet die Frames, auf denen Gelenke so springen, wie es kein Körper kann, und überbrückt sie.</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Empfindlichkeit</translation>
    </message>
    <message>
        <source>“%1” has no glitches.</source>
        <translation>„%1“ hat keine Störungen.</translation>
    </message>
    <message>
        <source>Mended frames %1 to %2, at “%3”.</source>
        <translation>Frames %1 bis %2 wurden bei „%3“ repariert.</translation>
    </message>
    <message>
        <source>Drop Calibration Frame</source>
        <translation>Kalibrierframe entfernen</translation>
    </message>
    <message>
        <source>Starts a clip a frame later if its first frame is a pose by itself, such as a T-pose.</source>
        <translation>Lässt einen Clip einen Frame später beginnen, wenn sein erster Frame eine eigene Pose ist, etwa eine T-Pose.</translation>
    </message>
    <message>
        <source>“%1” does not begin with a calibration pose.</source>
        <translation>„%1“ beginnt nicht mit einer Kalibrierpose.</translation>
    </message>
    <message>
        <source>Reduce Keys</source>
        <translation>Keys reduzieren</translation>
    </message>
    <message>
        <source>Fits curves with few keys that keep every joint, and the skin, within a distance of where they were.</source>
        <translation>Passt Kurven mit wenigen Keys ein, bei denen jedes Gelenk und der Skin höchstens um einen bestimmten Abstand abweichen.</translation>
    </message>
    <message>
        <source>Clips; all if none is given</source>
        <translation>Clips; ohne Angabe alle</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Keep turns as cubic quaternion keys, as glTF does</source>
        <translation>Drehungen wie in glTF als kubische Quaternion-Keys behalten</translation>
    </message>
    <message>
        <source>There are no clips.</source>
        <translation>Es gibt keine Clips.</translation>
    </message>
    <message>
        <source>Kept %1 of %2 keys (%3 percent). The largest error is %4 mm.</source>
        <translation>%1 von %2 Keys behalten (%3 Prozent). Der größte Fehler beträgt %4 mm.</translation>
    </message>
    <message>
        <source>There is nothing that the clip could move.</source>
        <translation>Es gibt nichts, was der Clip bewegen könnte.</translation>
    </message>
    <message>
        <source>What the layers and IK of “%1” played is now in its keys, so they were switched off.</source>
        <translation>Was Layer und IK von „%1“ bewirkten, steckt jetzt in den Keys, daher wurden sie ausgeschaltet.</translation>
    </message>
    <message>
        <source>The skeleton has no legs that Sinew can find.</source>
        <translation>Sinew findet in diesem Skelett keine Beine.</translation>
    </message>
    <message>
        <source>Detect Contacts</source>
        <translation>Kontakte erkennen</translation>
    </message>
    <message>
        <source>Finds when each foot is planted, in place of the clip&apos;s present contacts.</source>
        <translation>Ermittelt, wann welcher Fuß aufgesetzt ist, und ersetzt die bisherigen Kontakte des Clips.</translation>
    </message>
    <message>
        <source>No foot stands still in “%1”. For a walk on the spot, mark the contacts by hand.</source>
        <translation>In „%1“ steht kein Fuß still. Markieren Sie die Kontakte beim Gehen auf der Stelle von Hand.</translation>
    </message>
    <message>
        <source>Set Contact</source>
        <translation>Kontakt festlegen</translation>
    </message>
    <message>
        <source>Marks a foot as planted or as free for a time. Lock Feet then holds it.</source>
        <translation>Markiert einen Fuß für eine Zeitspanne als aufgesetzt oder frei. „Füße festsetzen“ hält ihn dann fest.</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Planted</source>
        <translation>Aufgesetzt</translation>
    </message>
    <message>
        <source>Lock Feet</source>
        <translation>Füße festsetzen</translation>
    </message>
    <message>
        <source>Holds each foot in place and on the floor during its contacts, which are detected if the clip has none.</source>
        <translation>Hält jeden Fuß während seiner Kontakte an Ort und Stelle auf dem Boden. Hat der Clip keine Kontakte, werden sie erkannt.</translation>
    </message>
    <message>
        <source>Make Loop</source>
        <translation>Loop erstellen</translation>
    </message>
    <message>
        <source>Adds a looping clip: the best cycle of this one, straightened, with its seam closed and its feet held.</source>
        <translation>Fügt einen Loop-Clip hinzu: den besten Zyklus dieses Clips, begradigt, mit geschlossener Naht und festgesetzten Füßen.</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Fortbewegung</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>Auf der Stelle</translation>
    </message>
    <message>
        <source>Find the best cycle</source>
        <translation>Besten Zyklus suchen</translation>
    </message>
    <message>
        <source>Shortest cycle</source>
        <translation>Kürzester Zyklus</translation>
    </message>
    <message>
        <source>Longest cycle</source>
        <translation>Längster Zyklus</translation>
    </message>
    <message>
        <source>Hold planted feet</source>
        <translation>Aufgesetzte Füße halten</translation>
    </message>
    <message>
        <source>“%1” has too few frames to make a loop of.</source>
        <translation>„%1“ hat zu wenige Frames für einen Loop.</translation>
    </message>
    <message>
        <source>“%1” is frames %2 to %3, and travels %4 m a cycle.</source>
        <translation>„%1“ umfasst die Frames %2 bis %3 und legt pro Zyklus %4 m zurück.</translation>
    </message>
    <message>
        <source>Join Clips</source>
        <translation>Clips verbinden</translation>
    </message>
    <message>
        <source>Adds a clip that plays one and fades into another, which is turned and moved to go on from it.</source>
        <translation>Fügt einen Clip hinzu, der einen Clip abspielt und in einen zweiten überblendet; dieser wird so gedreht und verschoben, dass er anschließt.</translation>
    </message>
    <message>
        <source>First clip</source>
        <translation>Erster Clip</translation>
    </message>
    <message>
        <source>Second clip</source>
        <translation>Zweiter Clip</translation>
    </message>
    <message>
        <source>Cross-fade</source>
        <translation>Überblendung</translation>
    </message>
    <message>
        <source>Most to cut from each for a better match</source>
        <translation>Maximale Kürzung je Clip für besseren Anschluss</translation>
    </message>
    <message>
        <source>“%1” began with a calibration pose, which was left out.</source>
        <translation>„%1“ begann mit einer Kalibrierpose, die ausgelassen wurde.</translation>
    </message>
    <message>
        <source>“%1” jumps near frame %2. If that is a fault of the capture, use Mend Glitches.</source>
        <translation>„%1“ springt nahe Frame %2. Falls das ein Aufnahmefehler ist, verwenden Sie „Störungen beheben“.</translation>
    </message>
    <message>
        <source>%1 joints were given, and %2 to drive them. Give one for each.</source>
        <translation>Angegebene Gelenke: %1, steuernde Gelenke: %2. Geben Sie für jedes genau eines an.</translation>
    </message>
    <message>
        <source>“%1” holds no motion.</source>
        <translation>„%1“ enthält keine Bewegung.</translation>
    </message>
    <message>
        <source>The joint map names “%1”, and the take has no such joint.</source>
        <translation>Die Gelenkzuordnung nennt „%1“, der Take hat aber kein solches Gelenk.</translation>
    </message>
    <message>
        <source>The joint map “%1” cannot be used.</source>
        <translation>Die Gelenkzuordnung „%1“ kann nicht verwendet werden.</translation>
    </message>
    <message>
        <source>It needs a member “joints” that gives a name for each joint of the character.</source>
        <translation>Benötigt wird ein Eintrag „joints“, der für jedes Gelenk der Figur einen Namen angibt.</translation>
    </message>
    <message>
        <source>Retarget</source>
        <translation>Retargeten</translation>
    </message>
    <message>
        <source>Puts the motion in BVH, FBX or glTF files on the character, as new clips. Corrections to the joint map are remembered for takes with the same skeleton.</source>
        <translation>Überträgt die Bewegung aus BVH-, FBX- oder glTF-Dateien als neue Clips auf die Figur. Korrekturen der Gelenkzuordnung werden für Takes mit demselben Skelett gespeichert.</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Take</translation>
    </message>
    <message>
        <source>Further takes</source>
        <translation>Weitere Takes</translation>
    </message>
    <message>
        <source>Only the takes&apos; clips of these names</source>
        <translation>Nur Clips der Takes mit diesen Namen</translation>
    </message>
    <message>
        <source>Joint map</source>
        <translation>Gelenkzuordnung</translation>
    </message>
    <message>
        <source>Joints of the character to pair by hand</source>
        <translation>Gelenke der Figur, die von Hand zugeordnet werden</translation>
    </message>
    <message>
        <source>For each, the take&apos;s joint that drives it; empty for none</source>
        <translation>Für jedes das steuernde Gelenk des Takes; leer für keines</translation>
    </message>
    <message>
        <source>Use the corrections that the project remembers</source>
        <translation>Im Projekt gespeicherte Korrekturen verwenden</translation>
    </message>
    <message>
        <source>Start where the character stands</source>
        <translation>Am Standort der Figur beginnen</translation>
    </message>
    <message>
        <source>“%1” cannot be retargeted.</source>
        <translation>Für „%1“ ist kein Retargeting möglich.</translation>
    </message>
    <message>
        <source>The takes have no clip named “%1”.</source>
        <translation>Die Takes enthalten keinen Clip namens „%1“.</translation>
    </message>
    <message>
        <source>Changes a clip&apos;s name, range, frame rate or looping. Its keys keep their times.</source>
        <translation>Ändert Name, Bereich, Framerate oder Loop eines Clips. Seine Keys behalten ihre Zeiten.</translation>
    </message>
    <message>
        <source>Keep the end keys linked</source>
        <translation>End-Keys verknüpft halten</translation>
    </message>
    <message>
        <source>The model is %1 m across, so its unit is probably wrong.</source>
        <translation>Das Modell misst %1 m, seine Einheit ist also vermutlich falsch.</translation>
    </message>
    <message>
        <source>Scale by %1</source>
        <translation>Mit %1 skalieren</translation>
    </message>
    <message>
        <source>The skeleton has %1 roots, such as “%2” and “%3”.</source>
        <translation>Das Skelett hat %1 Wurzeln, etwa „%2“ und „%3“.</translation>
    </message>
    <message>
        <source>Add a Root Joint</source>
        <translation>Wurzel hinzufügen</translation>
    </message>
    <message>
        <source>Remove the Scale</source>
        <translation>Skalierung entfernen</translation>
    </message>
    <message>
        <source>Joints from “%1” down are sheared or scaled unevenly, %2 in all.</source>
        <translation>Gelenke ab „%1“ sind geschert oder ungleichmäßig skaliert, insgesamt %2.</translation>
    </message>
    <message>
        <source>Joints from “%1” down have a scale other than 1, %2 in all.</source>
        <translation>Gelenke ab „%1“ haben eine andere Skalierung als 1, insgesamt %2.</translation>
    </message>
    <message>
        <source>“%1” is unweighted, so it stays behind when the skeleton moves.</source>
        <translation>„%1“ hat keine Gewichte und bleibt daher zurück, wenn sich das Skelett bewegt.</translation>
    </message>
    <message>
        <source>Bind It</source>
        <translation>Binden</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” seem to be unweighted: they follow its first joint from afar.</source>
        <translation>In „%2“ scheinen Vertices keine Gewichte zu haben (%1): Sie folgen aus der Ferne dem ersten Gelenk.</translation>
    </message>
    <message>
        <source>Bind Them</source>
        <translation>Binden</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” have more than the %3 influences that the engine plays.</source>
        <translation>In „%2“ haben Vertices (%1) mehr als die %3 Einflüsse, die die Engine abspielt.</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” have more than the %3 influences that many players take.</source>
        <translation>In „%2“ haben Vertices (%1) mehr als die %3 Einflüsse, die viele Player unterstützen.</translation>
    </message>
    <message>
        <source>Limit to %1</source>
        <translation>Auf %1 begrenzen</translation>
    </message>
    <message>
        <source>These humanoid bones are missing: %1.</source>
        <translation>Diese Humanoid-Knochen fehlen: %1.</translation>
    </message>
    <message>
        <source>The arms rest %1° from a T-pose. For a humanoid avatar, use Enforce T-Pose in Unity.</source>
        <translation>Die Arme weichen in der Ruhepose um %1° von einer T-Pose ab. Verwenden Sie für einen Humanoid-Avatar „Enforce T-Pose“ in Unity.</translation>
    </message>
    <message>
        <source>Move It to the Root</source>
        <translation>Auf die Wurzel verlegen</translation>
    </message>
    <message>
        <source>The loop “%1” jumps where it starts over, most of all at “%2”.</source>
        <translation>Der Loop „%1“ springt beim Neubeginn, am stärksten bei „%2“.</translation>
    </message>
    <message>
        <source>Close the Loop</source>
        <translation>Loop schließen</translation>
    </message>
    <message>
        <source>Fit the Curves</source>
        <translation>Kurven einpassen</translation>
    </message>
    <message>
        <source>Add Root Joint</source>
        <translation>Wurzelgelenk hinzufügen</translation>
    </message>
    <message>
        <source>Adds one joint above all the others, at the origin. Nothing moves.</source>
        <translation>Fügt am Ursprung ein Gelenk über allen anderen hinzu. Nichts bewegt sich.</translation>
    </message>
    <message>
        <source>There are no joints. Add a skeleton first.</source>
        <translation>Es gibt keine Gelenke. Fügen Sie zuerst ein Skelett hinzu.</translation>
    </message>
    <message>
        <source>Remove Joint Scale</source>
        <translation>Gelenkskalierung entfernen</translation>
    </message>
    <message>
        <source>Gives every joint a scale of 1 and no shear. The character keeps its size and its stride.</source>
        <translation>Gibt jedem Gelenk die Skalierung 1 ohne Scherung. Die Figur behält Größe und Schrittlänge.</translation>
    </message>
    <message>
        <source>Bind Unweighted Vertices</source>
        <translation>Vertices ohne Gewicht binden</translation>
    </message>
    <message>
        <source>Binds the vertices that came without weights, and leaves all others as they are.</source>
        <translation>Bindet die Vertices, die ohne Gewichte kamen, und lässt alle anderen unverändert.</translation>
    </message>
    <message>
        <source>Every vertex of the bound meshes has weights.</source>
        <translation>Jeder Vertex der gebundenen Meshes hat Gewichte.</translation>
    </message>
    <message>
        <source>Close Loop</source>
        <translation>Loop schließen</translation>
    </message>
    <message>
        <source>Makes a clip loop, and spreads any difference between its ends over its whole length. A walk keeps its stride.</source>
        <translation>Macht einen Clip zum Loop und verteilt den Unterschied zwischen seinen Enden über die ganze Länge. Ein Gang behält seine Schrittlänge.</translation>
    </message>
    <message>
        <source>Any glTF player</source>
        <translation>Jeder glTF-Player</translation>
    </message>
    <message>
        <source>On the root bone</source>
        <translation>Auf der Wurzel</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Change Export Settings</source>
        <translation>Exporteinstellungen ändern</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>How far the skin may stray; 0 goes by its size</source>
        <translation>Wie weit der Skin abweichen darf; 0 richtet sich nach seiner Größe</translation>
    </message>
    <message>
        <source>Rate of baked keys; 0 fits the curves</source>
        <translation>Rate der gebackenen Keys; 0 passt die Kurven ein</translation>
    </message>
    <message>
        <source>Clips to export</source>
        <translation>Clips für den Export</translation>
    </message>
    <message>
        <source>Clips to leave out</source>
        <translation>Auszulassende Clips</translation>
    </message>
    <message>
        <source>The file to export to, from the project&apos;s folder</source>
        <translation>Die Zieldatei des Exports, relativ zum Projektordner</translation>
    </message>
    <message>
        <source>%1, in metres a second</source>
        <translation>%1, in Metern pro Sekunde</translation>
    </message>
    <message>
        <source>%1, in kilograms</source>
        <translation>%1, in Kilogramm</translation>
    </message>
    <message>
        <source>list of clip names or ids</source>
        <translation>Liste von Clipnamen oder -IDs</translation>
    </message>
    <message>
        <source>list of texts</source>
        <translation>Liste von Texten</translation>
    </message>
    <message>
        <source>Only one node&apos;s keys can be pasted onto others, and these are from %1.</source>
        <translation>Nur die Keys eines einzelnen Knotens lassen sich in andere einfügen; diese stammen von %1 Knoten.</translation>
    </message>
    <message>
        <source>Nodes that are not here got no keys: %1, first of all “%2”.</source>
        <translation>Hier fehlende Knoten erhielten keine Keys: %1, zuerst „%2“.</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translation>Keys skalieren</translation>
    </message>
    <message>
        <source>Stretches keys in time about a pivot, and in value about their middle.</source>
        <translation>Streckt Keys zeitlich um einen Pivot und im Wert um ihre Mitte.</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Pivot</translation>
    </message>
    <message>
        <source>Times as long</source>
        <translation>Zeitfaktor</translation>
    </message>
    <message>
        <source>Times as high</source>
        <translation>Wertfaktor</translation>
    </message>
    <message>
        <source>Put keys on whole frames</source>
        <translation>Keys auf ganze Frames legen</translation>
    </message>
    <message>
        <source>Keys cannot be scaled to no time at all.</source>
        <translation>Keys können nicht auf die Dauer null skaliert werden.</translation>
    </message>
    <message>
        <source>Snap Keys to Frames</source>
        <translation>Keys an Frames einrasten</translation>
    </message>
    <message>
        <source>Puts each key on its nearest frame.</source>
        <translation>Legt jeden Key auf den nächstgelegenen Frame.</translation>
    </message>
    <message>
        <source>Duplicate Keys</source>
        <translation>Keys duplizieren</translation>
    </message>
    <message>
        <source>Repeats keys at another time, or on the other side.</source>
        <translation>Wiederholt Keys zu einer anderen Zeit oder auf der anderen Seite.</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation>Keys einfügen</translation>
    </message>
    <message>
        <source>Puts copied keys into a clip, in place of those that lie under them.</source>
        <translation>Fügt kopierte Keys in einen Clip ein und ersetzt die darunterliegenden.</translation>
    </message>
    <message>
        <source>The keys, as the editor copies them</source>
        <translation>Die Keys, wie der Editor sie kopiert</translation>
    </message>
    <message>
        <source>Time of the first key</source>
        <translation>Zeit des ersten Keys</translation>
    </message>
    <message>
        <source>Other nodes to paste onto</source>
        <translation>Andere Knoten, in die eingefügt wird</translation>
    </message>
    <message>
        <source>This is not a key table. Each row needs a node, a channel such as turn.x, and values.</source>
        <translation>Dies ist keine Key-Tabelle. Jede Zeile braucht einen Knoten, einen Kanal wie turn.x und Werte.</translation>
    </message>
    <message>
        <source>“%1” has a comma where other numbers have a point. Write it without separators for thousands.</source>
        <translation>„%1“ hat ein Komma, wo andere Zahlen einen Punkt haben. Schreiben Sie die Zahl ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>“%1” has no frame number above it.</source>
        <translation>Über „%1“ steht keine Frame-Nummer.</translation>
    </message>
    <message>
        <source>Set Key Values</source>
        <translation>Key-Werte setzen</translation>
    </message>
    <message>
        <source>Adds, changes and clears many keys at once. Turns are in degrees.</source>
        <translation>Setzt, ändert und entfernt viele Keys auf einmal. Drehungen sind in Grad angegeben.</translation>
    </message>
    <message>
        <source>A value for each, or one for all</source>
        <translation>Ein Wert für jeden oder einer für alle</translation>
    </message>
    <message>
        <source>Keys to clear</source>
        <translation>Zu entfernende Keys</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>„%1“ ist keine Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>There are %1 values for %2 keys.</source>
        <translation>Die Anzahl der Werte (%1) passt nicht zur Anzahl der Keys (%2).</translation>
    </message>
    <message>
        <source>The key at %1 s needs a channel.</source>
        <translation>Der Key bei %1 s braucht einen Kanal.</translation>
    </message>
    <message>
        <source>Paste Key Table</source>
        <translation>Key-Tabelle einfügen</translation>
    </message>
    <message>
        <source>Sets keys from a table: a row of frames, then rows of a node, a channel and values. A blank cell clears its key.</source>
        <translation>Setzt Keys aus einer Tabelle: eine Zeile mit Frames, dann Zeilen mit Knoten, Kanal und Werten. Eine leere Zelle entfernt ihren Key.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Die Tabelle</translation>
    </message>
    <message>
        <source>The table needs its row of frame numbers at the top.</source>
        <translation>Die Tabelle braucht oben ihre Zeile mit den Frame-Nummern.</translation>
    </message>
    <message>
        <source>Row %1 of the table: %2</source>
        <translation>Zeile %1 der Tabelle: %2</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Zyklus</translation>
    </message>
    <message>
        <source>Cycle onward</source>
        <translation>Fortlaufender Zyklus</translation>
    </message>
    <message>
        <source>Insert Keys</source>
        <translation>Keys ergänzen</translation>
    </message>
    <message>
        <source>Adds keys to curves without changing their shape.</source>
        <translation>Ergänzt Kurven um Keys, ohne ihre Form zu ändern.</translation>
    </message>
    <message>
        <source>“%1” has no such curve to add a key to.</source>
        <translation>„%1“ hat keine solche Kurve, der sich ein Key hinzufügen ließe.</translation>
    </message>
    <message>
        <source>Ease Keys</source>
        <translation>Easing anwenden</translation>
    </message>
    <message>
        <source>Shapes the spans from the first given key of a curve to the last, or the one after a lone key.</source>
        <translation>Formt die Abschnitte vom ersten bis zum letzten angegebenen Key einer Kurve oder den nach einem einzelnen Key.</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>Easing</translation>
    </message>
    <message>
        <source>Slow start and stop</source>
        <translation>Sanfter Start und Stopp</translation>
    </message>
    <message>
        <source>Slow start</source>
        <translation>Sanfter Start</translation>
    </message>
    <message>
        <source>Slow stop</source>
        <translation>Sanfter Stopp</translation>
    </message>
    <message>
        <source>Very slow start</source>
        <translation>Sehr sanfter Start</translation>
    </message>
    <message>
        <source>Very slow stop</source>
        <translation>Sehr sanfter Stopp</translation>
    </message>
    <message>
        <source>Anticipate</source>
        <translation>Ausholen</translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation>Überschwingen</translation>
    </message>
    <message>
        <source>Set Extrapolation</source>
        <translation>Extrapolation festlegen</translation>
    </message>
    <message>
        <source>Sets what curves do before their first key and after their last.</source>
        <translation>Legt fest, was Kurven vor ihrem ersten und nach ihrem letzten Key tun.</translation>
    </message>
    <message>
        <source>Keys whose curves to change</source>
        <translation>Keys, deren Kurven geändert werden</translation>
    </message>
    <message>
        <source>Nodes whose curves to change</source>
        <translation>Knoten, deren Kurven geändert werden</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Davor</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>“%1” loops, so its curves cycle. Turn looping off first.</source>
        <translation>„%1“ ist ein Loop, daher sind die Kurven zyklisch. Schalten Sie zuerst „Loop“ aus.</translation>
    </message>
    <message>
        <source>Euler Filter</source>
        <translation>Euler-Filter</translation>
    </message>
    <message>
        <source>Removes flips and needless whole turns from rotation curves. Each key keeps its pose.</source>
        <translation>Entfernt Umschläge und unnötige volle Umdrehungen aus Rotationskurven. Jeder Key behält seine Pose.</translation>
    </message>
    <message>
        <source>Nodes, or none for all</source>
        <translation>Knoten; ohne Angabe alle</translation>
    </message>
    <message>
        <source>No rotation flips.</source>
        <translation>Keine Rotation schlägt um.</translation>
    </message>
    <message>
        <source>Rotations that no longer flip: %1.</source>
        <translation>Rotationen, die nicht mehr umschlagen: %1.</translation>
    </message>
    <message>
        <source>Set Rotation Form</source>
        <translation>Rotationsform festlegen</translation>
    </message>
    <message>
        <source>Makes rotations Euler curves that play the same, or joins their poses by slerp.</source>
        <translation>Macht Rotationen zu gleich ablaufenden Euler-Kurven oder verbindet ihre Posen per Slerp.</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Euler curves</source>
        <translation>Euler-Kurven</translation>
    </message>
    <message>
        <source>Slerp</source>
        <translation>Slerp</translation>
    </message>
    <message>
        <source>Between their keys, the rotations changed by up to %1°.</source>
        <translation>Zwischen ihren Keys haben sich die Rotationen um bis zu %1° geändert.</translation>
    </message>
    <message>
        <source>Event, counted from 0</source>
        <translation>Ereignis, ab 0 gezählt</translation>
    </message>
    <message>
        <source>“%1” has no event %2.</source>
        <translation>„%1“ hat kein Ereignis %2.</translation>
    </message>
    <message>
        <source>Duplicate Clip</source>
        <translation>Clip duplizieren</translation>
    </message>
    <message>
        <source>Adds a copy of a clip after the others.</source>
        <translation>Fügt hinter den anderen die Kopie eines Clips hinzu.</translation>
    </message>
    <message>
        <source>Trim Clip</source>
        <translation>Clip kürzen</translation>
    </message>
    <message>
        <source>Removes all that lies outside a clip&apos;s range. The motion inside stays as it is.</source>
        <translation>Entfernt alles außerhalb des Bereichs eines Clips. Die Bewegung darin bleibt unverändert.</translation>
    </message>
    <message>
        <source>New start</source>
        <translation>Neuer Start</translation>
    </message>
    <message>
        <source>New end</source>
        <translation>Neues Ende</translation>
    </message>
    <message>
        <source>“%1” is no longer one cycle, so it no longer loops.</source>
        <translation>„%1“ umfasst nicht mehr genau einen Zyklus und ist daher kein Loop mehr.</translation>
    </message>
    <message>
        <source>Reverse Clip</source>
        <translation>Clip umkehren</translation>
    </message>
    <message>
        <source>Mirror Clip</source>
        <translation>Clip spiegeln</translation>
    </message>
    <message>
        <source>Swaps left and right in a clip, and in the names of its events.</source>
        <translation>Vertauscht links und rechts in einem Clip und in den Namen seiner Ereignisse.</translation>
    </message>
    <message>
        <source>Retime Clip</source>
        <translation>Clip-Timing ändern</translation>
    </message>
    <message>
        <source>Stretches a clip to a new length or speed, or moves it to another first frame.</source>
        <translation>Streckt einen Clip auf eine neue Länge oder ein neues Tempo oder verschiebt ihn auf einen anderen ersten Frame.</translation>
    </message>
    <message>
        <source>Length in frames</source>
        <translation>Länge in Frames</translation>
    </message>
    <message>
        <source>Or times as fast</source>
        <translation>Oder Tempofaktor</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Erster Frame</translation>
    </message>
    <message>
        <source>Give a length or a speed, not both.</source>
        <translation>Geben Sie eine Länge oder ein Tempo an, nicht beides.</translation>
    </message>
    <message>
        <source>“%1” has no length to stretch.</source>
        <translation>„%1“ hat keine Länge, die sich strecken ließe.</translation>
    </message>
    <message>
        <source>Add Event</source>
        <translation>Neues Ereignis</translation>
    </message>
    <message>
        <source>Names a moment of a clip, such as a footstep, for a game to act on.</source>
        <translation>Benennt einen Moment eines Clips, etwa einen Schritt, damit ein Spiel darauf reagieren kann.</translation>
    </message>
    <message>
        <source>Change Event</source>
        <translation>Ereignis ändern</translation>
    </message>
    <message>
        <source>Delete Event</source>
        <translation>Ereignis löschen</translation>
    </message>
    <message>
        <source>Deletes an event from a clip.</source>
        <translation>Löscht ein Ereignis aus einem Clip.</translation>
    </message>
    <message>
        <source>Count the height in halves of each curve&apos;s range</source>
        <translation>Höhe in halben Wertebereichen der jeweiligen Kurve messen</translation>
    </message>
    <message>
        <source>“%1” follows its skeleton. Make one of its joints the ball, or unbind it.</source>
        <translation>„%1“ folgt seinem Skelett. Machen Sie eines seiner Gelenke zum Ball oder lösen Sie die Bindung.</translation>
    </message>
    <message>
        <source>“%1” cannot hold “%2”: it is part of it, or is scaled to nothing.</source>
        <translation>„%1“ kann „%2“ nicht halten: Es ist ein Teil davon oder auf null skaliert.</translation>
    </message>
    <message>
        <source>Set Ball</source>
        <translation>Ball festlegen</translation>
    </message>
    <message>
        <source>Makes a node a ball, or changes it. It moves by itself in the clips that throw it.</source>
        <translation>Macht einen Knoten zum Ball oder ändert diesen. In den Clips, die ihn werfen, bewegt er sich von selbst.</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Fußball</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Gummi</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Bean bag</source>
        <translation>Wurfsack</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Bounciness</source>
        <translation>Elastizität</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>Rolling drag</source>
        <translation>Rollreibung</translation>
    </message>
    <message>
        <source>Throw Ball</source>
        <translation>Ball werfen</translation>
    </message>
    <message>
        <source>Lets a node go as a ball at a time in a clip, or changes how. Until then it follows a hand, if it has one, or else its own animation.</source>
        <translation>Lässt einen Knoten zu einem Zeitpunkt eines Clips als Ball los oder ändert den Wurf. Bis dahin folgt er einer Hand, falls er eine hat, sonst seiner eigenen Animation.</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Abwurf</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Add the hand&apos;s velocity</source>
        <translation>Tempo der Hand addieren</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Halter</translation>
    </message>
    <message>
        <source>Held by nothing</source>
        <translation>Ohne Halter</translation>
    </message>
    <message>
        <source>Add Ball</source>
        <translation>Neuer Ball</translation>
    </message>
    <message>
        <source>Adds a sphere that is a ball, and drops it or throws it from a hand.</source>
        <translation>Fügt eine Kugel als Ball hinzu und lässt sie fallen oder wirft sie aus einer Hand.</translation>
    </message>
    <message>
        <source>Set Collider</source>
        <translation>Collider festlegen</translation>
    </message>
    <message>
        <source>Gives a node a sphere, capsule or plane that springs and balls cannot pass, or changes it. A new one is fitted to the node&apos;s mesh or skin.</source>
        <translation>Gibt einem Knoten eine Kugel, Kapsel oder Ebene, die Federn und Bälle nicht durchdringen, oder ändert sie. Eine neue wird an das Mesh oder den Skin des Knotens angepasst.</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Kapsel</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Fit Colliders</source>
        <translation>Collider anpassen</translation>
    </message>
    <message>
        <source>Fits a sphere or capsule to the skin of each joint, going by its weights. Without joints named, it fits the whole body but its springs and smallest parts.</source>
        <translation>Passt anhand der Gewichte eine Kugel oder Kapsel an den Skin jedes Gelenks an. Sind keine Gelenke genannt, gilt das für den ganzen Körper außer Federn und kleinsten Teilen.</translation>
    </message>
    <message>
        <source>There is no skin to fit colliders to. Bind a mesh first.</source>
        <translation>Es gibt keinen Skin, an den sich Collider anpassen ließen. Binden Sie zuerst ein Mesh.</translation>
    </message>
    <message>
        <source>Colliders fitted: %1.</source>
        <translation>Angepasste Collider: %1.</translation>
    </message>
    <message>
        <source>Add Ramp</source>
        <translation>Neue Rampe</translation>
    </message>
    <message>
        <source>Adds a sloping board that balls roll down.</source>
        <translation>Fügt ein schräges Brett hinzu, das Bälle hinabrollen.</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>The bottom of a ramp cannot be straight under its top.</source>
        <translation>Das untere Ende einer Rampe darf nicht senkrecht unter dem oberen liegen.</translation>
    </message>
    <message>
        <source>“%1” has no surface to ripple.</source>
        <translation>„%1“ hat keine Oberfläche, die Wellen schlagen könnte.</translation>
    </message>
    <message>
        <source>Set Ripples</source>
        <translation>Wellen festlegen</translation>
    </message>
    <message>
        <source>Lets pokes and impacts send waves over a mesh, or changes how they travel.</source>
        <translation>Lässt Stöße und Aufpralle Wellen über ein Mesh schicken oder ändert deren Ausbreitung.</translation>
    </message>
    <message>
        <source>Belly</source>
        <translation>Bauch</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>Gelee</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Fahne</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>Firmness</source>
        <translation>Festigkeit</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>Aufprall</translation>
    </message>
    <message>
        <source>Ripple everywhere</source>
        <translation>Wellen überall</translation>
    </message>
    <message>
        <source>Paint Ripple Mask</source>
        <translation>Wellenmaske malen</translation>
    </message>
    <message>
        <source>Paints or erases where a mesh ripples. The first stroke that paints leaves the rest still.</source>
        <translation>Malt oder radiert, wo ein Mesh Wellen schlägt. Mit dem ersten gemalten Strich bleibt der Rest ruhig.</translation>
    </message>
    <message>
        <source>Dabs</source>
        <translation>Tupfer</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Poke</source>
        <translation>Anstoßen</translation>
    </message>
    <message>
        <source>Dents a mesh at a time in a clip, which makes it ripple.</source>
        <translation>Dellt ein Mesh zu einem Zeitpunkt eines Clips ein, sodass es Wellen schlägt.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>The poke is outside the ripple mask of “%1”.</source>
        <translation>Der Stoß liegt außerhalb der Wellenmaske von „%1“.</translation>
    </message>
    <message>
        <source>Change Poke</source>
        <translation>Stoß ändern</translation>
    </message>
    <message>
        <source>Changes or removes one of a mesh&apos;s pokes in a clip, counted from 0 in order of time.</source>
        <translation>Ändert oder entfernt einen Stoß eines Meshes in einem Clip, in zeitlicher Reihenfolge ab 0 gezählt.</translation>
    </message>
    <message>
        <source>“%1” has no poke %2 in “%3”.</source>
        <translation>„%1“ hat in „%3“ keinen Stoß %2.</translation>
    </message>
    <message>
        <source>Set World</source>
        <translation>Welt festlegen</translation>
    </message>
    <message>
        <source>Sets gravity, in metres a second squared, the floor, and how balls are stepped.</source>
        <translation>Legt die Schwerkraft in Metern pro Sekunde zum Quadrat, den Boden und das Rechenverfahren für Bälle fest.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Solid floor</source>
        <translation>Fester Boden</translation>
    </message>
    <message>
        <source>Stepping</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>Euler, semi-implizit</translation>
    </message>
    <message>
        <source>Forward Euler</source>
        <translation>Euler, explizit</translation>
    </message>
    <message>
        <source>Simulate Clip</source>
        <translation>Clip simulieren</translation>
    </message>
    <message>
        <source>Turns physics on or off in one clip. Baking turns it off.</source>
        <translation>Schaltet die Physik in einem Clip ein oder aus. Backen schaltet sie aus.</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Remove Physics</source>
        <translation>Physik entfernen</translation>
    </message>
    <message>
        <source>Takes one kind of physics from nodes. A throw is taken from one clip.</source>
        <translation>Entfernt eine Art von Physik von Knoten. Ein Wurf wird aus einem einzelnen Clip entfernt.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>Collider</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Bake Physics</source>
        <translation>Physik backen</translation>
    </message>
    <message>
        <source>Turns a clip&apos;s springs and balls into keys and its ripples into morph targets, reports the error, and stops simulating the clip. The usual tolerance is 1 mm in 2 m of model.</source>
        <translation>Wandelt Federn und Bälle eines Clips in Keys und seine Wellen in Morph-Targets um, meldet den Fehler und beendet die Simulation des Clips. Die übliche Toleranz ist 1 mm auf 2 m Modellgröße.</translation>
    </message>
    <message>
        <source>Nothing is simulated in “%1”.</source>
        <translation>In „%1“ wird nichts simuliert.</translation>
    </message>
    <message>
        <source>“%1” no longer loops, since a ball does not end where it began.</source>
        <translation>„%1“ ist kein Loop mehr, da ein Ball nicht dort endet, wo er begann.</translation>
    </message>
    <message>
        <source>Baked “%1” to within %2 mm. New morph targets: %3.</source>
        <translation>„%1“ wurde auf %2 mm genau gebacken. Neue Morph-Targets: %3.</translation>
    </message>
    <message>
        <source>Baked “%1” to within %2 mm.</source>
        <translation>„%1“ wurde auf %2 mm genau gebacken.</translation>
    </message>
    <message>
        <source>The bake strays further than the tolerance of %1 mm. A constraint may still act on a simulated joint, or the clip may scale a rippling mesh.</source>
        <translation>Das gebackene Ergebnis weicht um mehr als die Toleranz von %1 mm ab. Möglicherweise wirkt noch ein Constraint auf ein simuliertes Gelenk, oder der Clip skaliert ein Mesh mit Wellen.</translation>
    </message>
    <message>
        <source>Set Spring</source>
        <translation>Feder festlegen</translation>
    </message>
    <message>
        <source>Makes joints swing after their animation in every clip, or changes how they do.</source>
        <translation>Lässt Gelenke in jedem Clip ihrer Animation nachschwingen oder ändert, wie sie das tun.</translation>
    </message>
    <message>
        <source>With the joints under them</source>
        <translation>Mit untergeordneten Gelenken</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Schwanz</translation>
    </message>
    <message>
        <source>Ear</source>
        <translation>Ohr</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>Haar</translation>
    </message>
    <message>
        <source>Cape</source>
        <translation>Umhang</translation>
    </message>
    <message>
        <source>Antenna</source>
        <translation>Antenne</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifigkeit</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Angle limit</source>
        <translation>Winkelgrenze</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>“%1” cannot follow itself.</source>
        <translation>„%1“ kann nicht sich selbst folgen.</translation>
    </message>
    <message>
        <source>“%1” has no such constraint.</source>
        <translation>„%1“ hat keinen solchen Constraint.</translation>
    </message>
    <message>
        <source>Add Aim</source>
        <translation>Neues Aim</translation>
    </message>
    <message>
        <source>Makes a node point at another, or at a new control in front of it.</source>
        <translation>Richtet einen Knoten auf einen anderen oder auf einen neuen Controller vor ihm.</translation>
    </message>
    <message>
        <source>Target; none adds a control</source>
        <translation>Ziel; ohne Angabe entsteht ein Controller</translation>
    </message>
    <message>
        <source>The node&apos;s own axis that points</source>
        <translation>Die eigene Achse des Knotens, die zum Ziel zeigt</translation>
    </message>
    <message>
        <source>Share Rotation</source>
        <translation>Anteilig drehen</translation>
    </message>
    <message>
        <source>Makes a joint, such as a twist bone, turn by a part of another&apos;s turn.</source>
        <translation>Lässt ein Gelenk, etwa einen Twist-Knochen, einen Teil der Drehung eines anderen übernehmen.</translation>
    </message>
    <message>
        <source>The joint that it follows</source>
        <translation>Das Gelenk, dem es folgt</translation>
    </message>
    <message>
        <source>Share; below 0 turns against it</source>
        <translation>Anteil; unter 0 dreht es entgegen</translation>
    </message>
    <message>
        <source>Only the twist about the bone</source>
        <translation>Nur der Twist um den Knochen</translation>
    </message>
    <message>
        <source>Switch Parent</source>
        <translation>Elternknoten wechseln</translation>
    </message>
    <message>
        <source>From a time on, makes a node follow another node or the world, without a jump.</source>
        <translation>Lässt einen Knoten ab einem Zeitpunkt ohne Sprung einem anderen Knoten oder der Welt folgen.</translation>
    </message>
    <message>
        <source>What it follows; none is the world</source>
        <translation>Wem er folgt; ohne Angabe der Welt</translation>
    </message>
    <message>
        <source>Key Constraint</source>
        <translation>Constraint-Key setzen</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>IK blend</source>
        <translation>IK-Anteil</translation>
    </message>
    <message>
        <source>Foot roll</source>
        <translation>Abrollen</translation>
    </message>
    <message>
        <source>Aim weight</source>
        <translation>Aim-Gewicht</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Remove Constraint</source>
        <translation>Constraint entfernen</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Aim</translation>
    </message>
    <message>
        <source>Other parents</source>
        <translation>Weitere Eltern</translation>
    </message>
    <message>
        <source>“%1” is no part of an IK chain.</source>
        <translation>„%1“ gehört zu keiner IK-Kette.</translation>
    </message>
    <message>
        <source>“%1” is already in the IK chain of “%2”.</source>
        <translation>„%1“ gehört bereits zur IK-Kette von „%2“.</translation>
    </message>
    <message>
        <source>Add IK</source>
        <translation>Neue IK</translation>
    </message>
    <message>
        <source>Gives a hand or a foot a target and a pole, with a foot roll for a leg; or the end of any other chain a target.</source>
        <translation>Gibt einer Hand oder einem Fuß ein Ziel und einen Pol, einem Bein auch das Abrollen; das Ende jeder anderen Kette erhält ein Ziel.</translation>
    </message>
    <message>
        <source>Hands, feet or other ends</source>
        <translation>Hände, Füße oder andere Enden</translation>
    </message>
    <message>
        <source>Joints that bend; 0 finds the limb</source>
        <translation>Gelenke, die sich beugen; 0 ermittelt die Gliedmaße</translation>
    </message>
    <message>
        <source>Clip to turn it on in, keeping the motion</source>
        <translation>Clip, in dem IK eingeschaltet wird; die Bewegung bleibt</translation>
    </message>
    <message>
        <source>Change IK</source>
        <translation>IK ändern</translation>
    </message>
    <message>
        <source>Changes how an IK chain is solved.</source>
        <translation>Ändert, wie eine IK-Kette gelöst wird.</translation>
    </message>
    <message>
        <source>A control or joint of the chain</source>
        <translation>Ein Controller oder Gelenk der Kette</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solver</translation>
    </message>
    <message>
        <source>Two bones</source>
        <translation>Zwei Knochen</translation>
    </message>
    <message>
        <source>Damped least squares</source>
        <translation>Gedämpfte kleinste Quadrate</translation>
    </message>
    <message>
        <source>Jacobian transpose</source>
        <translation>Jacobi-Transponierte</translation>
    </message>
    <message>
        <source>The end turns with the target</source>
        <translation>Das Ende dreht sich mit dem Ziel</translation>
    </message>
    <message>
        <source>Share of the reach that is eased into</source>
        <translation>Anteil der Reichweite mit sanftem Übergang</translation>
    </message>
    <message>
        <source>The chain of “%1” does not have two bones.</source>
        <translation>Die Kette von „%1“ besteht nicht aus zwei Knochen.</translation>
    </message>
    <message>
        <source>Switch IK and FK</source>
        <translation>IK und FK umschalten</translation>
    </message>
    <message>
        <source>Keys a limb over to IK or to FK at a time, with its controls and joints matched so that nothing moves.</source>
        <translation>Schaltet eine Gliedmaße zu einem Zeitpunkt per Key auf IK oder FK um und gleicht Controller und Gelenke so ab, dass sich nichts bewegt.</translation>
    </message>
    <message>
        <source>To IK rather than to FK</source>
        <translation>Auf IK statt auf FK</translation>
    </message>
    <message>
        <source>Remove IK</source>
        <translation>IK entfernen</translation>
    </message>
    <message>
        <source>Deletes a chain&apos;s controls, after baking what they do into the joints&apos; own keys.</source>
        <translation>Löscht die Controller einer Kette, nachdem ihre Wirkung in die eigenen Keys der Gelenke gebacken wurde.</translation>
    </message>
    <message>
        <source>Bake the motion into the joints</source>
        <translation>Bewegung in die Gelenke backen</translation>
    </message>
    <message>
        <source>“%1” is a clip, not a layer. Name a layer as Clip/Layer.</source>
        <translation>„%1“ ist ein Clip, kein Layer. Geben Sie einen Layer als Clip/Layer an.</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Additiv</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Ersetzend</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>Layer hinzufügen</translation>
    </message>
    <message>
        <source>Adds an empty layer on top of a clip, for keys that correct or replace its motion.</source>
        <translation>Legt einen leeren Layer über einen Clip, für Keys, die dessen Bewegung korrigieren oder ersetzen.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Change Layer</source>
        <translation>Layer ändern</translation>
    </message>
    <message>
        <source>Changes a layer&apos;s name, mode, weight or place, or mutes it.</source>
        <translation>Ändert Name, Modus, Gewicht oder Platz eines Layers oder schaltet ihn stumm.</translation>
    </message>
    <message>
        <source>Layer, as Clip/Layer</source>
        <translation>Layer, als Clip/Layer</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Places to move up</source>
        <translation>Plätze nach oben</translation>
    </message>
    <message>
        <source>Mask Layer</source>
        <translation>Layer maskieren</translation>
    </message>
    <message>
        <source>Lets a layer act only on the given nodes or, for none, on all.</source>
        <translation>Lässt einen Layer nur auf die angegebenen Knoten wirken, ohne Angabe auf alle.</translation>
    </message>
    <message>
        <source>Merge Layer Down</source>
        <translation>Layer abwärts vereinen</translation>
    </message>
    <message>
        <source>Merges a layer into the one under it, or into the clip&apos;s own keys, keeping the motion.</source>
        <translation>Vereint einen Layer mit dem darunter oder mit den eigenen Keys des Clips; die Bewegung bleibt erhalten.</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>Layer löschen</translation>
    </message>
    <message>
        <source>Deletes a layer with its keys.</source>
        <translation>Löscht einen Layer samt seinen Keys.</translation>
    </message>
    <message>
        <source>IK holds “%1”. Move its target or pole, or switch the limb to FK.</source>
        <translation>IK hält „%1“. Verschieben Sie das Ziel oder den Pol oder schalten Sie die Gliedmaße auf FK um.</translation>
    </message>
    <message>
        <source>This changes a pose or keys, not the rest pose.</source>
        <translation>Dies ändert eine Pose oder Keys, nicht die Ruhepose.</translation>
    </message>
    <message>
        <source>There is no saved pose named “%1”.</source>
        <translation>Es gibt keine gespeicherte Pose namens „%1“.</translation>
    </message>
    <message>
        <source>Paste Pose</source>
        <translation>Pose einfügen</translation>
    </message>
    <message>
        <source>Gives nodes, or their twins on the other side, these offsets, turns and scales.</source>
        <translation>Gibt Knoten oder ihren Gegenstücken auf der anderen Seite diese Versätze, Drehungen und Skalierungen.</translation>
    </message>
    <message>
        <source>Each node&apos;s offset</source>
        <translation>Versatz jedes Knotens</translation>
    </message>
    <message>
        <source>Each node&apos;s turn, in the order XYZ</source>
        <translation>Drehung jedes Knotens in der Reihenfolge XYZ</translation>
    </message>
    <message>
        <source>Each node&apos;s scale</source>
        <translation>Skalierung jedes Knotens</translation>
    </message>
    <message>
        <source>Each node&apos;s foot roll</source>
        <translation>Abrollwinkel jedes Knotens</translation>
    </message>
    <message>
        <source>Save Pose</source>
        <translation>Pose speichern</translation>
    </message>
    <message>
        <source>Adds the pose of the given nodes, or of every joint and control, to the pose library.</source>
        <translation>Fügt der Posenbibliothek die Pose der angegebenen Knoten oder aller Gelenke und Controller hinzu.</translation>
    </message>
    <message>
        <source>There is no joint to save the pose of.</source>
        <translation>Es gibt kein Gelenk, dessen Pose sich speichern ließe.</translation>
    </message>
    <message>
        <source>Apply Pose</source>
        <translation>Pose anwenden</translation>
    </message>
    <message>
        <source>Blends a pose from the library into the present one.</source>
        <translation>Mischt eine Pose aus der Bibliothek in die aktuelle.</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Only these nodes</source>
        <translation>Nur diese Knoten</translation>
    </message>
    <message>
        <source>Rename Pose</source>
        <translation>Pose umbenennen</translation>
    </message>
    <message>
        <source>Renames a pose in the library.</source>
        <translation>Benennt eine Pose in der Bibliothek um.</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Delete Pose</source>
        <translation>Pose löschen</translation>
    </message>
    <message>
        <source>Removes a pose from the library.</source>
        <translation>Entfernt eine Pose aus der Bibliothek.</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Breakdown</translation>
    </message>
    <message>
        <source>Poses each node a share of the way from its previous key to its next.</source>
        <translation>Posiert jeden Knoten anteilig zwischen seinem vorigen und seinem nächsten Key.</translation>
    </message>
    <message>
        <source>A breakdown needs a key before this frame and a key after it.</source>
        <translation>Ein Breakdown braucht einen Key vor und einen Key nach diesem Frame.</translation>
    </message>
    <message>
        <source>Drag Joint</source>
        <translation>Gelenk ziehen</translation>
    </message>
    <message>
        <source>Bends the joints above each node, within their limits, to bring it to a place in the world.</source>
        <translation>Beugt die Gelenke über jedem Knoten innerhalb ihrer Grenzen, um ihn an eine Stelle in der Welt zu bringen.</translation>
    </message>
    <message>
        <source>Where each goes</source>
        <translation>Zielposition jedes Knotens</translation>
    </message>
    <message>
        <source>Joints that bend; 0 goes up to the branch</source>
        <translation>Gelenke, die sich beugen; 0 reicht bis zur Verzweigung</translation>
    </message>
    <message>
        <source>Keep each node&apos;s orientation</source>
        <translation>Ausrichtung jedes Knotens beibehalten</translation>
    </message>
    <message>
        <source>Give one position for each node, and each node once.</source>
        <translation>Geben Sie für jeden Knoten eine Position an und jeden Knoten nur einmal.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fixieren</translation>
    </message>
    <message>
        <source>Makes joints, such as feet, stay where they are while the body is posed: their limbs bend instead.</source>
        <translation>Hält Gelenke, etwa Füße, beim Posieren des Körpers an ihrem Platz: Stattdessen beugen sich ihre Gliedmaßen.</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fixiert</translation>
    </message>
    <message>
        <source>A key there would not show: its layer is muted or masked, or another overrides it.</source>
        <translation>Ein Key dort bliebe ohne Wirkung: Sein Layer ist stummgeschaltet oder maskiert, oder ein anderer ersetzt ihn.</translation>
    </message>
    <message>
        <source>“%1” is a layer, and this needs a whole clip.</source>
        <translation>„%1“ ist ein Layer, hier wird aber ein ganzer Clip gebraucht.</translation>
    </message>
    <message>
        <source>Choose Library Clips</source>
        <translation>Clips der Bibliothek wählen</translation>
    </message>
    <message>
        <source>Chooses the clips that new motion is made from.</source>
        <translation>Wählt die Clips, aus denen neue Bewegung entsteht.</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Every clip</source>
        <translation>Alle Clips</translation>
    </message>
    <message>
        <source>Tune Motion Library</source>
        <translation>Bewegungsbibliothek abstimmen</translation>
    </message>
    <message>
        <source>Changes how the motion graph and motion matching use the library.</source>
        <translation>Ändert, wie Motion-Graph und Motion Matching die Bibliothek nutzen.</translation>
    </message>
    <message>
        <source>Add mirrored copies</source>
        <translation>Spiegelkopien hinzufügen</translation>
    </message>
    <message>
        <source>Greatest difference at a transition, in leg lengths</source>
        <translation>Größter Unterschied an einem Übergang, in Beinlängen</translation>
    </message>
    <message>
        <source>How far matching looks ahead</source>
        <translation>Wie weit das Matching vorausschaut</translation>
    </message>
    <message>
        <source>Turning added to the takes in a second</source>
        <translation>Zusätzliche Drehung der Takes pro Sekunde</translation>
    </message>
    <message>
        <source>Weight of foot positions</source>
        <translation>Gewicht der Fußpositionen</translation>
    </message>
    <message>
        <source>Weight of foot velocities</source>
        <translation>Gewicht des Fußtempos</translation>
    </message>
    <message>
        <source>Weight of hip velocity</source>
        <translation>Gewicht des Hüfttempos</translation>
    </message>
    <message>
        <source>Weight of future positions</source>
        <translation>Gewicht der künftigen Positionen</translation>
    </message>
    <message>
        <source>Weight of future headings</source>
        <translation>Gewicht der künftigen Richtungen</translation>
    </message>
    <message>
        <source>Forbid or Allow Transition</source>
        <translation>Übergang verbieten oder erlauben</translation>
    </message>
    <message>
        <source>Keeps the motion graph from going from one moment of a take to another, or allows it again.</source>
        <translation>Hindert den Motion-Graph daran, von einem Moment eines Takes zu einem anderen zu wechseln, oder erlaubt es wieder.</translation>
    </message>
    <message>
        <source>Clip that it leaves</source>
        <translation>Ausgangsclip</translation>
    </message>
    <message>
        <source>Time at which it leaves</source>
        <translation>Zeitpunkt im Ausgangsclip</translation>
    </message>
    <message>
        <source>It leaves the mirrored copy</source>
        <translation>Geht von der Spiegelkopie aus</translation>
    </message>
    <message>
        <source>Clip that it enters</source>
        <translation>Zielclip</translation>
    </message>
    <message>
        <source>Time at which it enters</source>
        <translation>Zeitpunkt im Zielclip</translation>
    </message>
    <message>
        <source>It enters the mirrored copy</source>
        <translation>Führt in die Spiegelkopie</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Verboten</translation>
    </message>
    <message>
        <source>Edit Path</source>
        <translation>Pfad bearbeiten</translation>
    </message>
    <message>
        <source>Sets the path on the floor that new motion follows, or whose points it visits.</source>
        <translation>Legt den Pfad auf dem Boden fest, dem neue Bewegung folgt oder dessen Punkte sie besucht.</translation>
    </message>
    <message>
        <source>A curve, not straight lines</source>
        <translation>Eine Kurve statt gerader Linien</translation>
    </message>
    <message>
        <source>Edit Wanted Poses</source>
        <translation>Zielposen bearbeiten</translation>
    </message>
    <message>
        <source>Sets the poses that new motion passes through, each a moment of any clip.</source>
        <translation>Legt die Posen fest, die neue Bewegung durchläuft, jeweils ein Moment aus einem beliebigen Clip.</translation>
    </message>
    <message>
        <source>Clip of each pose</source>
        <translation>Clip jeder Pose</translation>
    </message>
    <message>
        <source>Time of each pose in its clip</source>
        <translation>Zeit jeder Pose in ihrem Clip</translation>
    </message>
    <message>
        <source>Time of each pose in the new clip</source>
        <translation>Zeit jeder Pose im neuen Clip</translation>
    </message>
    <message>
        <source>Each pose needs a clip and a time, but there are %1 clips, %2 times and %3 arrivals.</source>
        <translation>Jede Pose braucht einen Clip und eine Zeit. Angegeben sind aber Clips: %1, Zeiten: %2, Ankunftszeiten: %3.</translation>
    </message>
    <message>
        <source>Pose %1 is wanted at %2 s, which is not after the pose before it.</source>
        <translation>Pose %1 ist bei %2 s gewünscht, also nicht nach der Pose davor.</translation>
    </message>
    <message>
        <source>No take has such a pose. Add one that does.</source>
        <translation>Kein Take enthält eine solche Pose. Fügen Sie einen passenden hinzu.</translation>
    </message>
    <message>
        <source>A take has it, but in a dead end of the graph. Raise the threshold, or add takes that lead to it and on from it.</source>
        <translation>Ein Take enthält sie, aber in einer Sackgasse des Graphen. Erhöhen Sie die Schwelle oder fügen Sie Takes hinzu, die zu ihr hin- und von ihr weiterführen.</translation>
    </message>
    <message>
        <source>The transitions around it are too rough. Lower the threshold, or add takes.</source>
        <translation>Die Übergänge um sie herum sind zu grob. Senken Sie die Schwelle oder fügen Sie Takes hinzu.</translation>
    </message>
    <message>
        <source>The takes have it, but not at that time: they need %1 s from the pose before, and %2 s to the next.</source>
        <translation>Die Takes enthalten sie, aber nicht zu dieser Zeit: Sie brauchen %1 s ab der vorigen Pose und %2 s bis zur nächsten.</translation>
    </message>
    <message>
        <source>The takes have it, but not at that time: they need %1 s from pose %2 to pose %3.</source>
        <translation>Die Takes enthalten sie, aber nicht zu dieser Zeit: Sie brauchen %1 s von Pose %2 bis Pose %3.</translation>
    </message>
    <message>
        <source>Pass Through Poses</source>
        <translation>Posen durchlaufen</translation>
    </message>
    <message>
        <source>Makes a clip from the motion graph that passes through the wanted poses in order.</source>
        <translation>Erzeugt mit dem Motion-Graph einen Clip, der die Zielposen der Reihe nach durchläuft.</translation>
    </message>
    <message>
        <source>Reach each at its time</source>
        <translation>Jede zu ihrer Zeit erreichen</translation>
    </message>
    <message>
        <source>Add at least two poses to pass through first.</source>
        <translation>Fügen Sie zuerst mindestens zwei Posen hinzu, die durchlaufen werden sollen.</translation>
    </message>
    <message>
        <source>The graph has no motion at all that fits between the poses&apos; times. Set them further apart, or add takes.</source>
        <translation>Der Graph enthält keinerlei Bewegung, die zwischen die Zeiten der Posen passt. Legen Sie sie weiter auseinander oder fügen Sie Takes hinzu.</translation>
    </message>
    <message>
        <source>Pose %1 cannot be reached: at %2 s the best attempt&apos;s joints are %3 m off. %4</source>
        <translation>Pose %1 ist nicht erreichbar: Bei %2 s weichen die Gelenke im besten Versuch um %3 m ab. %4</translation>
    </message>
    <message>
        <source>“%1” takes %2 s, and its joints come within %3 m of every pose.</source>
        <translation>„%1“ dauert %2 s, und die Gelenke kommen jeder Pose bis auf %3 m nahe.</translation>
    </message>
    <message>
        <source>No take keeps up %1 m/s; the nearest is %2 m/s. Add takes at that speed, or change it.</source>
        <translation>Kein Take hält %1 m/s; am nächsten kommt %2 m/s. Fügen Sie Takes mit diesem Tempo hinzu oder ändern Sie es.</translation>
    </message>
    <message>
        <source>It turns left by %1° in a second, and at %2 m/s the takes turn by at most %3°. Add sharper turns, widen the bend or allow more steering.</source>
        <translation>Der Pfad biegt in einer Sekunde um %1° nach links ab, die Takes drehen bei %2 m/s aber höchstens um %3°. Fügen Sie engere Kurven hinzu, weiten Sie den Bogen oder erlauben Sie mehr Lenkung.</translation>
    </message>
    <message>
        <source>It turns right by %1° in a second, and at %2 m/s the takes turn by at most %3°. Add sharper turns, widen the bend or allow more steering.</source>
        <translation>Der Pfad biegt in einer Sekunde um %1° nach rechts ab, die Takes drehen bei %2 m/s aber höchstens um %3°. Fügen Sie engere Kurven hinzu, weiten Sie den Bogen oder erlauben Sie mehr Lenkung.</translation>
    </message>
    <message>
        <source>The graph does not join such takes closely enough. Raise the threshold, or add takes.</source>
        <translation>Der Graph verbindet solche Takes nicht eng genug. Erhöhen Sie die Schwelle oder fügen Sie Takes hinzu.</translation>
    </message>
    <message>
        <source>Such takes do not follow each other closely enough. Add takes, or look further ahead.</source>
        <translation>Solche Takes schließen nicht eng genug aneinander an. Fügen Sie Takes hinzu oder vergrößern Sie den Horizont.</translation>
    </message>
    <message>
        <source>Follow Path</source>
        <translation>Pfad folgen</translation>
    </message>
    <message>
        <source>Makes a clip from the motion library that follows the path at its speed.</source>
        <translation>Erzeugt aus der Bewegungsbibliothek einen Clip, der dem Pfad in dessen Tempo folgt.</translation>
    </message>
    <message>
        <source>Motion matching</source>
        <translation>Motion Matching</translation>
    </message>
    <message>
        <source>Motion graph</source>
        <translation>Motion-Graph</translation>
    </message>
    <message>
        <source>“%1” takes %2 s. It is %3 m from the path on average, and misses it by at most %4 m.</source>
        <translation>„%1“ dauert %2 s. Der Abstand zum Pfad beträgt im Mittel %3 m und höchstens %4 m.</translation>
    </message>
    <message>
        <source>The takes cannot follow this path: the best attempt misses it by %1 m, %2 m from its start, and takes %3 s for %4 s. %5</source>
        <translation>Die Takes können diesem Pfad nicht folgen: Der beste Versuch verfehlt ihn %2 m nach dem Start um %1 m und dauert %3 s statt %4 s. %5</translation>
    </message>
    <message>
        <source>Visit Places</source>
        <translation>Orte besuchen</translation>
    </message>
    <message>
        <source>Makes a clip from the motion graph that visits the path&apos;s points in order, by any way.</source>
        <translation>Erzeugt mit dem Motion-Graph einen Clip, der die Punkte des Pfads der Reihe nach auf beliebigem Weg besucht.</translation>
    </message>
    <message>
        <source>How near counts as there</source>
        <translation>Welche Nähe als erreicht gilt</translation>
    </message>
    <message>
        <source>“%1” takes %2 s, and comes within %3 m of every place.</source>
        <translation>„%1“ dauert %2 s und kommt jedem Ort bis auf %3 m nahe.</translation>
    </message>
    <message>
        <source>The takes cannot reach every place: the best attempt misses place %1 by %2 m. At %3 m/s they turn by at most %4° a second to the left and %5° to the right. Add turns, raise the threshold or allow more steering.</source>
        <translation>Die Takes erreichen nicht jeden Ort: Der beste Versuch verfehlt Ort %1 um %2 m. Bei %3 m/s drehen sie pro Sekunde höchstens um %4° nach links und %5° nach rechts. Fügen Sie Kurven hinzu, erhöhen Sie die Schwelle oder erlauben Sie mehr Lenkung.</translation>
    </message>
    <message>
        <source>Record Drive</source>
        <translation>Lauf aufnehmen</translation>
    </message>
    <message>
        <source>Makes a clip by motion matching from a player&apos;s controls: velocities, each held for a time.</source>
        <translation>Erzeugt per Motion Matching einen Clip aus Spielereingaben: Geschwindigkeiten, die jeweils eine Zeit lang gehalten werden.</translation>
    </message>
    <message>
        <source>Wanted velocities</source>
        <translation>Gewünschte Geschwindigkeiten</translation>
    </message>
    <message>
        <source>How long each is held</source>
        <translation>Wie lange jede gehalten wird</translation>
    </message>
    <message>
        <source>Start of the recording</source>
        <translation>Beginn der Aufnahme</translation>
    </message>
    <message>
        <source>Each velocity needs a duration, but there are %1 velocities and %2 durations.</source>
        <translation>Jede Geschwindigkeit braucht eine Dauer. Angegeben sind aber Geschwindigkeiten: %1, Dauern: %2.</translation>
    </message>
    <message>
        <source>A recording lasts from one frame to %1 s, and this one would last %2 s.</source>
        <translation>Eine Aufnahme dauert zwischen einem Frame und %1 s; diese würde %2 s dauern.</translation>
    </message>
    <message>
        <source>The library has no usable transition at a threshold of %1 leg lengths. The best loop needs %2: raise the threshold, or add takes that repeat a stride.</source>
        <translation>Die Bibliothek hat bei einer Schwelle von %1 Beinlängen keinen brauchbaren Übergang. Der beste Loop braucht %2: Erhöhen Sie die Schwelle oder fügen Sie Takes hinzu, die einen Schrittzyklus wiederholen.</translation>
    </message>
    <message>
        <source>The library has no usable transition, because all that close a loop are forbidden. Allow some again, or add takes.</source>
        <translation>Die Bibliothek hat keinen brauchbaren Übergang, weil alle verboten sind, die einen Loop schließen. Erlauben Sie einige wieder oder fügen Sie Takes hinzu.</translation>
    </message>
    <message>
        <source>The library has no usable transition: no take comes back to within %1 leg lengths of an earlier pose with the same feet planted. Add takes that hold a whole stride or more.</source>
        <translation>Die Bibliothek hat keinen brauchbaren Übergang: Kein Take kehrt mit denselben aufgesetzten Füßen bis auf %1 Beinlängen zu einer früheren Pose zurück. Fügen Sie Takes mit mindestens einem ganzen Schrittzyklus hinzu.</translation>
    </message>
    <message>
        <source>Fail rather than keep a best attempt</source>
        <translation>Fehlschlagen, statt den besten Versuch zu behalten</translation>
    </message>
    <message>
        <source>The ripples of “%1” need more than %2 morph targets to stay within %3 m. Raise the tolerance or the damping.</source>
        <translation>Die Wellen von „%1“ brauchen mehr als %2 Morph-Targets, um innerhalb von %3 m zu bleiben. Erhöhen Sie die Toleranz oder die Dämpfung.</translation>
    </message>
    <message>
        <source>The character has no joints that are known to be: %1. Give them in the joint map.</source>
        <translation>Bei der Figur wurden diese Gelenke nicht erkannt: %1. Geben Sie sie in der Gelenkzuordnung an.</translation>
    </message>
    <message>
        <source>The take has no joints that are known to be: %1. Give them in the joint map.</source>
        <translation>Im Take wurden diese Gelenke nicht erkannt: %1. Geben Sie sie in der Gelenkzuordnung an.</translation>
    </message>
    <message>
        <source>The character lies down at rest. Open it again and give its up axis.</source>
        <translation>Die Figur liegt in der Ruhepose. Öffnen Sie sie erneut und geben Sie ihre Hochachse an.</translation>
    </message>
    <message>
        <source>The take has nothing like the chains that end in: %1. Pair the joints in the joint map.</source>
        <translation>Der Take hat keine Entsprechung für die Ketten mit diesen Enden: %1. Ordnen Sie die Gelenke in der Gelenkzuordnung zu.</translation>
    </message>
    <message>
        <source>The character has no skeleton. Build one first, or use Auto-rig.</source>
        <translation>Die Figur hat kein Skelett. Erstellen Sie zuerst eines oder verwenden Sie Auto-Rig.</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>Joint&apos;s position</source>
        <translation>Gelenkpunkt</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Towards the next key</source>
        <translation>Zum nächsten Key hin</translation>
    </message>
    <message>
        <source>Run Recipe</source>
        <translation>Rezept ausführen</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>Zur Auswahl hinzufügen</translation>
    </message>
    <message>
        <source>Take from the selection</source>
        <translation>Aus Auswahl entfernen</translation>
    </message>
    <message>
        <source>Fox, ready to rig</source>
        <translation>Fuchs, bereit zum Riggen</translation>
    </message>
    <message>
        <source>A character with no skeleton, for you to rig, bind, animate and export.</source>
        <translation>Eine Figur ohne Skelett, die Sie riggen, binden, animieren und exportieren können.</translation>
    </message>
    <message>
        <source>Fox, animated</source>
        <translation>Fuchs, animiert</translation>
    </message>
    <message>
        <source>The same character with IK feet, a spring tail and three clips.</source>
        <translation>Dieselbe Figur mit IK-Füßen, einem Schwanz mit Feder und drei Clips.</translation>
    </message>
    <message>
        <source>Arm and ball</source>
        <translation>Arm und Ball</translation>
    </message>
    <message>
        <source>A two-link arm on a table picks up a ball and bounces it into a tray.</source>
        <translation>Ein zweigliedriger Arm auf einem Tisch greift einen Ball und lässt ihn in eine Schale springen.</translation>
    </message>
    <message>
        <source>There is no sample “%1”. The samples are: %2.</source>
        <translation>Es gibt kein Beispiel „%1“. Die Beispiele sind: %2.</translation>
    </message>
    <message>
        <source>Index %1 is outside “%2”, whose length is %3.</source>
        <translation>Der Index %1 liegt außerhalb von „%2“ mit der Länge %3.</translation>
    </message>
    <message>
        <source>The time is not a number.</source>
        <translation>Die Zeit ist keine Zahl.</translation>
    </message>
    <message>
        <source>There is no option named “%1” here.</source>
        <translation>Hier gibt es keine Option namens „%1“.</translation>
    </message>
    <message>
        <source>The take “%1” has keys out of order, which were dropped.</source>
        <translation>Der Take „%1“ hat Keys in falscher Reihenfolge; sie wurden verworfen.</translation>
    </message>
    <message>
        <source>The take “%1” has tangent velocities, which were ignored.</source>
        <translation>Der Take „%1“ hat Tangentengeschwindigkeiten; sie wurden ignoriert.</translation>
    </message>
    <message>
        <source>The take “%1” has a bias on automatic tangents, which was ignored.</source>
        <translation>Der Take „%1“ hat einen Bias auf automatischen Tangenten; er wurde ignoriert.</translation>
    </message>
    <message>
        <source>The take “%1” has mirrored or counted extrapolation, which became a plain cycle.</source>
        <translation>Der Take „%1“ hat gespiegelte oder gezählte Extrapolation; sie wurde zu einem einfachen Zyklus.</translation>
    </message>
    <message>
        <source>Write only these clips</source>
        <translation>Nur diese Clips schreiben</translation>
    </message>
    <message>
        <source>The imported skeleton is the project&apos;s at another size or facing, and was made to match.</source>
        <translation>Das importierte Skelett ist das des Projekts in anderer Größe oder Blickrichtung und wurde angepasst.</translation>
    </message>
    <message>
        <source>Hidden and unselected too</source>
        <translation>Auch Ausgeblendetes und nicht Ausgewähltes</translation>
    </message>
    <message>
        <source>Unreal takes root motion only from a root bone, and these clips travel on the hips: %1.</source>
        <translation>Unreal übernimmt Root Motion nur von einem Wurzelknochen, diese Clips bewegen sich aber über die Hüfte fort: %1.</translation>
    </message>
    <message>
        <source>There is no command “%1”. Did you mean “%2”?</source>
        <translation>Es gibt keinen Befehl „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>Standard output cannot be written, so the results are incomplete.</source>
        <translation>Die Standardausgabe kann nicht geschrieben werden, daher sind die Ergebnisse unvollständig.</translation>
    </message>
    <message>
        <source>“%1” would replace one of the inputs. Choose another name or folder.</source>
        <translation>„%1“ würde eine der Eingabedateien ersetzen. Wählen Sie einen anderen Namen oder Ordner.</translation>
    </message>
    <message>
        <source>“%1” is also a file of “%2”. Rename one of them, or convert them into separate folders.</source>
        <translation>„%1“ ist auch eine Datei von „%2“. Benennen Sie eine um oder konvertieren Sie in getrennte Ordner.</translation>
    </message>
    <message>
        <source>“%1” lies outside the project&apos;s folder and was not written by Sinew, so it was left alone. To replace it, give it as OUT.</source>
        <translation>„%1“ liegt außerhalb des Projektordners und stammt nicht von Sinew, daher blieb die Datei unverändert. Um sie zu ersetzen, geben Sie sie als OUT an.</translation>
    </message>
    <message>
        <source>Encoding of the takes&apos; text, such as shift_jis; else UTF-8</source>
        <translation>Textkodierung der Takes, etwa shift_jis; sonst UTF-8</translation>
    </message>
    <message>
        <source>Wrote “%1”.</source>
        <translation>„%1“ wurde geschrieben.</translation>
    </message>
    <message>
        <source>The imported project&apos;s springs (%1) were added, and swing in every clip.</source>
        <translation>Die Federn des importierten Projekts (%1) wurden hinzugefügt und schwingen in jedem Clip.</translation>
    </message>
    <message>
        <source>The painted vertices of “%1” do not fit its mesh.</source>
        <translation>Die bemalten Vertices von „%1“ passen nicht zu seinem Mesh.</translation>
    </message>
    <message>
        <source>The file refers to “%1”, which it lacks; what needs that was dropped.</source>
        <translation>Die Datei verweist auf „%1“, das darin fehlt; was davon abhängt, wurde weggelassen.</translation>
    </message>
    <message>
        <source>The morph targets of “%1” were dropped, since Assimp cannot read them from Collada. To keep them, export the model as glTF or FBX.</source>
        <translation>Die Morph-Targets von „%1“ wurden weggelassen, da Assimp sie nicht aus Collada lesen kann. Um sie zu behalten, exportieren Sie das Modell als glTF oder FBX.</translation>
    </message>
    <message>
        <source>A mesh takes its positions from “%1”, which the file lacks. Export it again, as glTF or FBX if you can.</source>
        <translation>Ein Mesh bezieht seine Positionen aus „%1“, das in der Datei fehlt. Exportieren Sie sie erneut, möglichst als glTF oder FBX.</translation>
    </message>
    <message>
        <source>The material file “%1” was left out. %2</source>
        <translation>Die Materialdatei „%1“ wurde weggelassen. %2</translation>
    </message>
    <message>
        <source>The previous version of “%1” is kept as “%2”.</source>
        <translation>Die vorige Version von „%1“ bleibt als „%2“ erhalten.</translation>
    </message>
    <message>
        <source>“%1” was an input, and has been replaced. It is kept as “%2”.</source>
        <translation>„%1“ war eine Eingabedatei und wurde ersetzt. Sie bleibt als „%2“ erhalten.</translation>
    </message>
    <message>
        <source>“%1” was not written by Sinew, and has been replaced. It is kept as “%2”.</source>
        <translation>„%1“ stammte nicht von Sinew und wurde ersetzt. Die Datei bleibt als „%2“ erhalten.</translation>
    </message>
    <message>
        <source>The name “%1” is not %2 text. Give the file&apos;s encoding with --encoding, such as windows-1252, shift_jis or gbk.</source>
        <translation>Der Name „%1“ ist kein Text in %2. Geben Sie die Kodierung der Datei mit --encoding an, etwa windows-1252, shift_jis oder gbk.</translation>
    </message>
    <message>
        <source>There is no encoding named “%1”. Usual ones are utf-8, windows-1252, shift_jis and gbk.</source>
        <translation>Es gibt keine Kodierung „%1“. Üblich sind utf-8, windows-1252, shift_jis und gbk.</translation>
    </message>
    <message>
        <source>“%1” is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>„%1“ ist kein UTF-8-Text. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>The group “%1” was removed, and its extras that clash with those of “%2” were left out.</source>
        <translation>Die Gruppe „%1“ wurde entfernt; ihre Extras, die denen von „%2“ widersprechen, wurden weggelassen.</translation>
    </message>
    <message>
        <source>Slow what moves fastest there, or raise the tolerance if this error will not show.</source>
        <translation>Verlangsamen Sie dort die schnellste Bewegung oder erhöhen Sie die Toleranz, falls dieser Fehler nicht auffällt.</translation>
    </message>
    <message>
        <source>The vertices that follow “%1” were given to a new joint, “%2”, so that root motion leaves them in place.</source>
        <translation>Die Vertices, die „%1“ folgen, wurden einem neuen Gelenk „%2“ zugeordnet, damit Root Motion sie nicht verschiebt.</translation>
    </message>
    <message>
        <source>“%1” is a skin under an animated transform. Only its joints move it, as in game engines.</source>
        <translation>„%1“ ist ein Skin unter einer animierten Transformation. Wie in Game-Engines bewegen ihn nur seine Gelenke.</translation>
    </message>
    <message>
        <source>The material variants of “%1” were left out, since FBX has no place for them.</source>
        <translation>Die Materialvarianten von „%1“ wurden weggelassen, da FBX keinen Platz dafür hat.</translation>
    </message>
    <message>
        <source>The extras of the primitives of “%1” were left out, since FBX has no place for them.</source>
        <translation>Die Extras der Primitive von „%1“ wurden weggelassen, da FBX keinen Platz dafür hat.</translation>
    </message>
    <message>
        <source>The attribute %1 of “%2” was left out, since %3 has no place for it.</source>
        <translation>Das Attribut %1 von „%2“ wurde weggelassen, da %3 keinen Platz dafür hat.</translation>
    </message>
    <message>
        <source>“%1” was bound in another pose than the other meshes, so it follows bones of its own, such as “%2”.</source>
        <translation>„%1“ wurde in einer anderen Pose gebunden als die übrigen Meshes und folgt daher eigenen Knochen wie „%2“.</translation>
    </message>
    <message>
        <source>“%1” was bound with an uneven scale, which readers of FBX play in ways of their own. The receipt does not cover that. Remove the joints&apos; scale first.</source>
        <translation>„%1“ wurde mit ungleichmäßiger Skalierung gebunden, die FBX-Leser unterschiedlich abspielen. Der Bericht erfasst das nicht. Entfernen Sie zuerst die Skalierung der Gelenke.</translation>
    </message>
    <message>
        <source>“%1” states no unit. One unit was taken as %2 m, which makes it %3 m tall. If that is wrong, give the unit with --unit.</source>
        <translation>„%1“ nennt keine Einheit. Eine Einheit wurde als %2 m genommen, was eine Höhe von %3 m ergibt. Falls das falsch ist, geben Sie die Einheit mit --unit an.</translation>
    </message>
    <message>
        <source>“%1” seems to lie on its back. If Z is up in it, give --up +z.</source>
        <translation>„%1“ scheint auf dem Rücken zu liegen. Falls darin Z nach oben zeigt, geben Sie --up +z an.</translation>
    </message>
    <message>
        <source>“%1” states its own unit, so the one given was not used. To change its size, use Height and Facing (the operation “stand”).</source>
        <translation>„%1“ nennt seine eigene Einheit, daher wurde die angegebene nicht verwendet. Die Größe ändern Sie mit „Höhe und Blickrichtung“ (Operation „stand“).</translation>
    </message>
    <message>
        <source>Only the file&apos;s main scene was read. It has all the nodes that the others have.</source>
        <translation>Nur die Hauptszene der Datei wurde gelesen. Sie enthält alle Knoten der anderen.</translation>
    </message>
    <message>
        <source>“%1” is the name of a project or a model. Give the motion database a name of its own, such as one that ends in .smdb.</source>
        <translation>„%1“ ist der Name eines Projekts oder Modells. Geben Sie der Bewegungsdatenbank einen eigenen Namen, etwa mit der Endung .smdb.</translation>
    </message>
    <message>
        <source>The texture “%1” of “%2” was left out, since OBJ has no place for it.</source>
        <translation>Die Textur „%1“ von „%2“ wurde weggelassen, da OBJ keinen Platz dafür hat.</translation>
    </message>
    <message>
        <source>“%1” lies outside the model&apos;s folder, so “%2” was taken in its place. To read it, name it or its folder with --allow-path.</source>
        <translation>„%1“ liegt außerhalb des Modellordners, daher wurde stattdessen „%2“ genommen. Um die Datei zu lesen, nennen Sie sie oder ihren Ordner mit --allow-path.</translation>
    </message>
    <message>
        <source>“%1” lies outside the model&apos;s folder. To read it, name it or its folder with --allow-path.</source>
        <translation>„%1“ liegt außerhalb des Modellordners. Um die Datei zu lesen, nennen Sie sie oder ihren Ordner mit --allow-path.</translation>
    </message>
    <message>
        <source>The pose that is not keyed, on “%1” and %2 more, was left out. Key it in a clip, or keep it in a project or an OBJ.</source>
        <translation>Die Pose ohne Keys an „%1“ und %2 weiteren wurde weggelassen. Setzen Sie in einem Clip Keys dafür oder behalten Sie sie in einem Projekt oder OBJ.</translation>
    </message>
    <message>
        <source>Makes meshes follow the skeleton, replacing their weights but for locked joints and painted or unselected vertices.</source>
        <translation>Lässt Meshes dem Skelett folgen und ersetzt ihre Gewichte, außer bei gesperrten Gelenken und bemalten oder nicht ausgewählten Vertices.</translation>
    </message>
    <message>
        <source>Keep painted weights</source>
        <translation>Gemalte Gewichte behalten</translation>
    </message>
    <message>
        <source>Gives a clip another frame rate, with a linear key on every frame. It plays at the same speed, but a loop is stretched to the nearest whole frame.</source>
        <translation>Gibt einem Clip eine andere Bildrate, mit einem linearen Key in jedem Frame. Er läuft gleich schnell, doch eine Schleife wird auf ganze Frames gedehnt.</translation>
    </message>
    <message>
        <source>“%1” was %2 frames long at that rate, and now loops in %3.</source>
        <translation>„%1“ war bei dieser Bildrate %2 Frames lang und läuft nun in %3 als Schleife.</translation>
    </message>
    <message>
        <source>The skin that follows “%1” stays behind where the hips travel: %2. Stop that joint from taking skin weight, and bind again.</source>
        <translation>Der Skin, der „%1“ folgt, bleibt zurück, wo sich die Hüfte fortbewegt: %2. Nehmen Sie dieses Gelenk von der Gewichtung aus und binden Sie erneut.</translation>
    </message>
    <message>
        <source>“%1” fails the export check. %2</source>
        <translation>„%1“ besteht die Exportprüfung nicht. %2</translation>
    </message>
    <message>
        <source>Encoding of its text, such as shift_jis; else UTF-8</source>
        <translation>Textkodierung, etwa shift_jis; sonst UTF-8</translation>
    </message>
    <message>
        <source>Files or folders outside the model&apos;s own that its textures and data may come from</source>
        <translation>Dateien oder Ordner außerhalb des Modellordners, aus denen Texturen und Daten stammen dürfen</translation>
    </message>
    <message>
        <source>Point a childless parent&apos;s Y axis at it, unless that is oriented, bound or keyed</source>
        <translation>Die Y-Achse eines kinderlosen Elterngelenks darauf richten, sofern es nicht ausgerichtet, gebunden oder animiert ist</translation>
    </message>
    <message>
        <source>Makes a clip play backwards within its range. Its throws and pokes are baked first.</source>
        <translation>Lässt einen Clip in seinem Bereich rückwärts laufen. Seine Würfe und Stöße werden zuerst gebacken.</translation>
    </message>
    <message>
        <source>The weights that “%1” came with were replaced. To keep some, lock their joints or select the vertices to bind.</source>
        <translation>Die mitgebrachten Gewichte von „%1“ wurden ersetzt. Um einige zu behalten, sperren Sie ihre Gelenke oder wählen Sie die zu bindenden Vertices aus.</translation>
    </message>
    <message>
        <source>The painted vertices of “%1” (%2) kept their weights. Turn off “Keep painted weights” to bind those too.</source>
        <translation>Die bemalten Vertices von „%1“ (%2) haben ihre Gewichte behalten. Schalten Sie „Gemalte Gewichte behalten“ aus, um auch sie zu binden.</translation>
    </message>
    <message>
        <source>“%1” has IK already.</source>
        <translation>„%1“ hat bereits IK.</translation>
    </message>
    <message>
        <source>Each node&apos;s IK blend, 0 or 1; none means as in the clip</source>
        <translation>IK-Mischung jedes Knotens, 0 oder 1; ohne Angabe wie im Clip</translation>
    </message>
    <message>
        <source>Give one offset, turn, scale, roll and blend for each node, or none at all.</source>
        <translation>Geben Sie für jeden Knoten je einen Versatz, eine Drehung, Skalierung, Abrollung und Mischung an oder gar keine.</translation>
    </message>
    <message>
        <source>Position; none is the parent&apos;s</source>
        <translation>Position; ohne Angabe die des Elternknotens</translation>
    </message>
    <message>
        <source>It is a link to another of the files to write.</source>
        <translation>Es ist ein Link auf eine andere der zu schreibenden Dateien.</translation>
    </message>
    <message>
        <source>No file was changed, because “%1” failed. %2</source>
        <translation>Keine Datei wurde geändert, weil „%1“ fehlschlug. %2</translation>
    </message>
    <message>
        <source>The export set “%1” has no file yet, and was passed over.</source>
        <translation>Das Exportset „%1“ hat noch keine Datei und wurde übersprungen.</translation>
    </message>
    <message>
        <source>Write only this export set</source>
        <translation>Nur dieses Exportset schreiben</translation>
    </message>
    <message>
        <source>It has no character.</source>
        <translation>Es enthält keine Figur.</translation>
    </message>
    <message>
        <source>The character “%1” is damaged.</source>
        <translation>Die Figur „%1“ ist beschädigt.</translation>
    </message>
    <message>
        <source>In “%1”, at frame %2: %3</source>
        <translation>In „%1“, bei Frame %2: %3</translation>
    </message>
    <message>
        <source>There is no character with the id %1.</source>
        <translation>Es gibt keine Figur mit der ID %1.</translation>
    </message>
    <message>
        <source>The export sets are damaged.</source>
        <translation>Die Exportsets sind beschädigt.</translation>
    </message>
    <message>
        <source>The node “%1” is of a character or a part that is not there.</source>
        <translation>Der Knoten „%1“ gehört zu einer Figur oder einem Körperteil, das es nicht gibt.</translation>
    </message>
    <message>
        <source>That is as Blender plays it: straight from key to key, with %1 keys a second.</source>
        <translation>So spielt Blender sie ab: geradlinig von Key zu Key, mit %1 Keys pro Sekunde.</translation>
    </message>
    <message>
        <source>The character hangs from another&apos;s joint, so it has no root of its own.</source>
        <translation>Die Figur hängt am Gelenk einer anderen und hat daher keine eigene Wurzel.</translation>
    </message>
    <message>
        <source>“%1” is scaled unevenly, so Godot is set to keep the joints&apos; axes. Clips may then not fit other humanoids.</source>
        <translation>„%1“ ist ungleichmäßig skaliert, daher behält Godot die Achsen der Gelenke bei. Clips passen dann womöglich nicht zu anderen Humanoiden.</translation>
    </message>
    <message>
        <source>“%1” is scaled unevenly, and Godot is set to turn the joints&apos; axes. The receipt does not cover that.</source>
        <translation>„%1“ ist ungleichmäßig skaliert, und Godot ist so eingestellt, dass es die Achsen der Gelenke dreht. Der Bericht erfasst das nicht.</translation>
    </message>
    <message>
        <source>It does not import the file as a scene.</source>
        <translation>Sie importiert die Datei nicht als Szene.</translation>
    </message>
    <message>
        <source>Godot is set to compress the clips of “%1”. The receipt does not cover that.</source>
        <translation>Godot ist so eingestellt, dass es die Clips von „%1“ komprimiert. Der Bericht erfasst das nicht.</translation>
    </message>
    <message>
        <source>“%1” has another import script in Godot. For its events and root motion, make that extend “%2” and call its _post_import.</source>
        <translation>„%1“ hat in Godot ein anderes Importskript. Für Ereignisse und Root Motion muss dieses „%2“ erweitern und dessen _post_import aufrufen.</translation>
    </message>
    <message>
        <source>“%1” was left alone, so Godot may not play what the receipt says. %2</source>
        <translation>„%1“ blieb unverändert, daher spielt Godot womöglich nicht ab, was der Bericht angibt. %2</translation>
    </message>
    <message>
        <source>That is as Godot 4.6 plays it, with import settings that sample it %1 times a second.</source>
        <translation>So spielt Godot 4.6 sie ab, mit Importeinstellungen, die sie %1-mal pro Sekunde abtasten.</translation>
    </message>
    <message>
        <source>No humanoid was found, so the skeleton is exported as any other.</source>
        <translation>Es wurde kein Humanoid gefunden, daher wird das Skelett wie jedes andere exportiert.</translation>
    </message>
    <message>
        <source>Only a humanoid that is renamed for Unreal takes the mannequin&apos;s axes.</source>
        <translation>Nur ein für Unreal umbenannter Humanoid erhält die Achsen des Mannequins.</translation>
    </message>
    <message>
        <source>The loop “%1” lasts %2 s in the file, which is a whole number of frames.</source>
        <translation>Die Schleife „%1“ dauert in der Datei %2 s, also eine ganze Zahl von Frames.</translation>
    </message>
    <message>
        <source>the engine&apos;s sampling on frames</source>
        <translation>das Abtasten auf Frames in der Engine</translation>
    </message>
    <message>
        <source>the precision of the engine&apos;s weights</source>
        <translation>die Genauigkeit der Gewichte in der Engine</translation>
    </message>
    <message>
        <source>uneven scale, which the engine passes on without shear</source>
        <translation>ungleichmäßige Skalierung, die die Engine ohne Scherung weitergibt</translation>
    </message>
    <message>
        <source>Bake more frames a second, or raise the tolerance if this error will not show.</source>
        <translation>Backen Sie mehr Frames pro Sekunde, oder erhöhen Sie die Toleranz, wenn dieser Fehler nicht auffällt.</translation>
    </message>
    <message>
        <source>The engine can do no better, so raise the tolerance.</source>
        <translation>Die Engine kann es nicht genauer, erhöhen Sie also die Toleranz.</translation>
    </message>
    <message>
        <source>Give the squash and stretch joints of its own.</source>
        <translation>Geben Sie dem Squash und Stretch eigene Gelenke.</translation>
    </message>
    <message>
        <source>Remove the uneven scale that the skeleton has at rest.</source>
        <translation>Entfernen Sie die ungleichmäßige Skalierung, die das Skelett in der Ruhepose hat.</translation>
    </message>
    <message>
        <source>That is as Unity&apos;s manual says it is imported, at %1 frames a second and with no compression. Unity was not run.</source>
        <translation>So wird sie laut Unitys Handbuch importiert, mit %1 Frames pro Sekunde und ohne Kompression. Unity wurde nicht ausgeführt.</translation>
    </message>
    <message>
        <source>That is as Unreal&apos;s source says it is imported, at %1 frames a second and before compression. Unreal was not run.</source>
        <translation>So wird sie laut Unreals Quellcode importiert, mit %1 Frames pro Sekunde und vor der Kompression. Unreal wurde nicht ausgeführt.</translation>
    </message>
    <message>
        <source>No import settings were written. The receipt holds only once you have made them.</source>
        <translation>Es wurden keine Importeinstellungen geschrieben. Der Bericht gilt erst, wenn Sie sie vorgenommen haben.</translation>
    </message>
    <message>
        <source>Meshes were left out, %1 in all, such as “%2”.</source>
        <translation>Meshes wurden ausgelassen, insgesamt %1, etwa „%2“.</translation>
    </message>
    <message>
        <source>What %1 does to an FBX file is not in the receipt, and it gets no import settings. Name the file .glb.</source>
        <translation>Was %1 mit einer FBX-Datei macht, steht nicht im Bericht, und sie erhält keine Importeinstellungen. Geben Sie der Datei die Endung .glb.</translation>
    </message>
    <message>
        <source>Line %1 cannot be read.</source>
        <translation>Zeile %1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>“%1” scales “%2” unevenly. %3 cannot shear the joints under it, so the skin plays about %4 mm off.</source>
        <translation>„%1“ skaliert „%2“ ungleichmäßig. %3 kann die Gelenke darunter nicht scheren, daher weicht die Haut um etwa %4 mm ab.</translation>
    </message>
    <message>
        <source>Give It Joints of Its Own</source>
        <translation>Eigene Gelenke geben</translation>
    </message>
    <message>
        <source>The file would hold %1 characters as one skeleton, with changed names. Export each alone.</source>
        <translation>Die Datei enthielte %1 Figuren als ein Skelett, mit geänderten Namen. Exportieren Sie jede einzeln.</translation>
    </message>
    <message>
        <source>Export Only “%1”</source>
        <translation>Nur „%1“ exportieren</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Isolate Squash and Stretch</source>
        <translation>Squash und Stretch isolieren</translation>
    </message>
    <message>
        <source>Moves each joint&apos;s uneven scale keys and its skin to a new joint under it, so that nothing shears. The joints below keep their paths.</source>
        <translation>Verlegt die ungleichmäßigen Skalierungs-Keys und die Haut jedes Gelenks auf ein neues Gelenk darunter, sodass nichts geschert wird. Die Gelenke darunter behalten ihre Bahnen.</translation>
    </message>
    <message>
        <source>No clip scales a joint with children unevenly.</source>
        <translation>Kein Clip skaliert ein Gelenk mit Kindern ungleichmäßig.</translation>
    </message>
    <message>
        <source>The squash and stretch is now on new joints such as “%1”, %2 in all.</source>
        <translation>Squash und Stretch liegt jetzt auf neuen Gelenken wie „%1“, insgesamt %2.</translation>
    </message>
    <message>
        <source>Give a humanoid renamed for Unreal the mannequin&apos;s axes</source>
        <translation>Einem für Unreal umbenannten Humanoiden die Achsen des Mannequins geben</translation>
    </message>
    <message>
        <source>Have Godot or Unity import a humanoid as one</source>
        <translation>Godot oder Unity einen Humanoiden als solchen importieren lassen</translation>
    </message>
    <message>
        <source>Write the importer&apos;s settings beside the model</source>
        <translation>Die Einstellungen des Importers neben das Modell schreiben</translation>
    </message>
    <message>
        <source>Put the meshes in each clip&apos;s file too</source>
        <translation>Die Meshes auch in die Datei jedes Clips schreiben</translation>
    </message>
    <message>
        <source>Write only these characters</source>
        <translation>Nur diese Figuren schreiben</translation>
    </message>
    <message>
        <source>Leave out these meshes</source>
        <translation>Diese Meshes auslassen</translation>
    </message>
    <message>
        <source>The export set “%1” writes “%2” already. Choose another file.</source>
        <translation>Das Exportset „%1“ schreibt bereits „%2“. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>Changes one of the project&apos;s export sets. What is left out stays as it is.</source>
        <translation>Ändert eines der Exportsets des Projekts. Was nicht angegeben ist, bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>The characters to export</source>
        <translation>Die zu exportierenden Figuren</translation>
    </message>
    <message>
        <source>Export every character</source>
        <translation>Alle Figuren exportieren</translation>
    </message>
    <message>
        <source>Meshes to export</source>
        <translation>Zu exportierende Meshes</translation>
    </message>
    <message>
        <source>Meshes to leave out</source>
        <translation>Auszulassende Meshes</translation>
    </message>
    <message>
        <source>The set to change, which becomes the current one</source>
        <translation>Das zu ändernde Set, das zum aktuellen wird</translation>
    </message>
    <message>
        <source>Its new name</source>
        <translation>Sein neuer Name</translation>
    </message>
    <message>
        <source>Add Export Set</source>
        <translation>Exportset hinzufügen</translation>
    </message>
    <message>
        <source>Adds an export set with the current one&apos;s choices and no hidden meshes, and makes it the current one.</source>
        <translation>Fügt ein Exportset mit den Einstellungen des aktuellen und ohne ausgeblendete Meshes hinzu und macht es zum aktuellen.</translation>
    </message>
    <message>
        <source>Delete Export Set</source>
        <translation>Exportset löschen</translation>
    </message>
    <message>
        <source>Deletes an export set. The files that it wrote stay.</source>
        <translation>Löscht ein Exportset. Die Dateien, die es geschrieben hat, bleiben erhalten.</translation>
    </message>
    <message>
        <source>The set; else the current one</source>
        <translation>Das Set; sonst das aktuelle</translation>
    </message>
    <message>
        <source>A project keeps at least one export set.</source>
        <translation>Ein Projekt behält mindestens ein Exportset.</translation>
    </message>
    <message>
        <source>Change Root Motion</source>
        <translation>Root Motion ändern</translation>
    </message>
    <message>
        <source>Chooses what an export does with one clip&apos;s travel, height and heading.</source>
        <translation>Legt fest, was ein Export mit Fortbewegung, Höhe und Richtung eines Clips macht.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>There is no export set named “%1”.</source>
        <translation>Es gibt kein Exportset namens „%1“.</translation>
    </message>
    <message>
        <source>character name or id</source>
        <translation>Name oder ID einer Figur</translation>
    </message>
    <message>
        <source>list of character names or ids</source>
        <translation>Liste von Namen oder IDs von Figuren</translation>
    </message>
    <message>
        <source>Character, if there are several</source>
        <translation>Figur, falls es mehrere gibt</translation>
    </message>
    <message>
        <source>Changes the name, time, length or value of an event.</source>
        <translation>Ändert Name, Zeit, Länge oder Wert eines Ereignisses.</translation>
    </message>
    <message>
        <source>Remove the value</source>
        <translation>Den Wert entfernen</translation>
    </message>
    <message>
        <source>The pose is another character&apos;s, and “%1” has no joints of the same names.</source>
        <translation>Die Pose gehört einer anderen Figur, und „%1“ hat keine gleichnamigen Gelenke.</translation>
    </message>
    <message>
        <source>Several characters have a node named “%1”. Say whose is meant, as in “%2”.</source>
        <translation>Mehrere Figuren haben einen Knoten namens „%1“. Geben Sie an, wessen gemeint ist, etwa „%2“.</translation>
    </message>
    <message>
        <source>There are several characters: %1. Choose one with --character.</source>
        <translation>Es gibt mehrere Figuren: %1. Wählen Sie eine mit --character.</translation>
    </message>
    <message>
        <source>There is no character named “%1”, only: %2.</source>
        <translation>Es gibt keine Figur namens „%1“, nur: %2.</translation>
    </message>
    <message>
        <source>Gives each joint a new child, at its tip or straight on from the bone before it.</source>
        <translation>Gibt jedem Gelenk ein neues Kind, an seiner Spitze oder in Verlängerung des Knochens davor.</translation>
    </message>
    <message>
        <source>The part “%1” cannot have a joint with the role “%2”.</source>
        <translation>Das Körperteil „%1“ kann kein Gelenk mit der Rolle „%2“ haben.</translation>
    </message>
    <message>
        <source>Set Part</source>
        <translation>Körperteil festlegen</translation>
    </message>
    <message>
        <source>Says which part of the body joints are in, and what they do there. What is left out stays as it is.</source>
        <translation>Legt fest, zu welchem Körperteil Gelenke gehören und was sie dort tun. Was ausgelassen wird, bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Körperteil</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Which of its kind, from the front</source>
        <translation>Das wievielte seiner Art, von vorn</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Only one joint of a part can have the role “%1”.</source>
        <translation>Nur ein Gelenk eines Körperteils kann die Rolle „%1“ haben.</translation>
    </message>
    <message>
        <source>Swap Left and Right</source>
        <translation>Links und rechts tauschen</translation>
    </message>
    <message>
        <source>Takes every left part for a right one and the reverse, for a character that was taken to face the wrong way. Names stay.</source>
        <translation>Macht aus jedem linken Körperteil ein rechtes und umgekehrt, wenn die Blickrichtung der Figur falsch erkannt wurde. Die Namen bleiben.</translation>
    </message>
    <message>
        <source>Recognise Parts</source>
        <translation>Körperteile erkennen</translation>
    </message>
    <message>
        <source>Finds the parts afresh from the joints&apos; names and places, and drops any corrections.</source>
        <translation>Erkennt die Körperteile neu aus Namen und Lage der Gelenke und verwirft alle Korrekturen.</translation>
    </message>
    <message>
        <source>Move Tip</source>
        <translation>Spitze verschieben</translation>
    </message>
    <message>
        <source>Sets where the last bone of a chain, or a head, ends. Binding goes by it, and it is never exported.</source>
        <translation>Legt fest, wo der letzte Knochen einer Kette oder ein Kopf endet. Das Binden richtet sich danach; exportiert wird die Spitze nie.</translation>
    </message>
    <message>
        <source>Position; none is the far end of its skin</source>
        <translation>Position; ohne Angabe das ferne Ende seines Skins</translation>
    </message>
    <message>
        <source>“%1” has no tip of its own. Only a head and the last bone of a chain do.</source>
        <translation>„%1“ hat keine eigene Spitze. Nur ein Kopf und der letzte Knochen einer Kette haben eine.</translation>
    </message>
    <message>
        <source>Rename Character</source>
        <translation>Figur umbenennen</translation>
    </message>
    <message>
        <source>Gives a character another name, by which scripts and exports choose it.</source>
        <translation>Gibt einer Figur einen anderen Namen, unter dem Skripte und Exporte sie wählen.</translation>
    </message>
    <message>
        <source>Another character is named “%1”.</source>
        <translation>Eine andere Figur heißt bereits „%1“.</translation>
    </message>
    <message>
        <source>Give to Character</source>
        <translation>Einer Figur zuweisen</translation>
    </message>
    <message>
        <source>Makes nodes, with all under them and the meshes that they move, part of the character of this name. A new name makes a new character.</source>
        <translation>Weist Knoten samt allem darunter und den Meshes, die sie bewegen, der Figur dieses Namens zu. Ein neuer Name erzeugt eine neue Figur.</translation>
    </message>
    <message>
        <source>The character&apos;s name</source>
        <translation>Der Name der Figur</translation>
    </message>
    <message>
        <source>“%1” is bound, and stays with its skeleton. Unbind it, or choose the skeleton too.</source>
        <translation>„%1“ ist gebunden und bleibt bei seinem Skelett. Lösen Sie die Bindung oder wählen Sie auch das Skelett.</translation>
    </message>
    <message>
        <source>Everything, as another character</source>
        <translation>Alles, als weitere Figur</translation>
    </message>
    <message>
        <source>Clips and clothes for a character that is there</source>
        <translation>Clips und Kleidung für eine vorhandene Figur</translation>
    </message>
    <message>
        <source>“%1” has no skeleton, so its meshes were not bound.</source>
        <translation>„%1“ hat kein Skelett, daher wurden die Meshes nicht gebunden.</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Wirbelsäule</translation>
    </message>
    <message>
        <source>Neck and head</source>
        <translation>Hals und Kopf</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Arm</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>Bein</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>Flügel</translation>
    </message>
    <message>
        <source>Fin</source>
        <translation>Flosse</translation>
    </message>
    <message>
        <source>Jaw</source>
        <translation>Kiefer</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Auge</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Requisit</translation>
    </message>
    <message>
        <source>Plain joint</source>
        <translation>Einfaches Gelenk</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Wurzel</translation>
    </message>
    <message>
        <source>Hips</source>
        <translation>Hüfte</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Girdle</source>
        <translation>Schulter- oder Beckengürtel</translation>
    </message>
    <message>
        <source>Shoulder or hip</source>
        <translation>Schulter oder Hüftgelenk</translation>
    </message>
    <message>
        <source>Elbow or knee</source>
        <translation>Ellbogen oder Knie</translation>
    </message>
    <message>
        <source>Wrist or ankle</source>
        <translation>Hand- oder Fußgelenk</translation>
    </message>
    <message>
        <source>Toes</source>
        <translation>Zehen</translation>
    </message>
    <message>
        <source>Thumb</source>
        <translation>Daumen</translation>
    </message>
    <message>
        <source>Index finger</source>
        <translation>Zeigefinger</translation>
    </message>
    <message>
        <source>Middle finger</source>
        <translation>Mittelfinger</translation>
    </message>
    <message>
        <source>Ring finger</source>
        <translation>Ringfinger</translation>
    </message>
    <message>
        <source>Little finger</source>
        <translation>Kleiner Finger</translation>
    </message>
    <message>
        <source>Twist joint</source>
        <translation>Twist-Gelenk</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Hilfsgelenk</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>%1 no. %2</source>
        <translation>%1 Nr. %2</translation>
    </message>
    <message>
        <source>%1, left</source>
        <translation>%1, links</translation>
    </message>
    <message>
        <source>%1, right</source>
        <translation>%1, rechts</translation>
    </message>
    <message>
        <source>A snapshot of the weights of “%1” has no name of its own.</source>
        <translation>Ein Schnappschuss der Gewichte von „%1“ hat keinen eigenen Namen.</translation>
    </message>
    <message>
        <source>There is no snapshot of the weights. Take one first.</source>
        <translation>Es gibt keinen Schnappschuss der Gewichte. Erstellen Sie zuerst einen.</translation>
    </message>
    <message>
        <source>There is no snapshot named “%1”.</source>
        <translation>Es gibt keinen Schnappschuss namens „%1“.</translation>
    </message>
    <message>
        <source>“%1” moves skin that is far from its bone. Check its tip and its part, or paint it.</source>
        <translation>„%1“ bewegt Skin fern von seinem Knochen. Prüfen Sie Spitze und Körperteil, oder malen Sie die Gewichte.</translation>
    </message>
    <message>
        <source>The skin pulls apart when “%1” bends. Check where the joint is, or smooth its weights.</source>
        <translation>Der Skin reißt auseinander, wenn sich „%1“ beugt. Prüfen Sie die Lage des Gelenks, oder glätten Sie seine Gewichte.</translation>
    </message>
    <message>
        <source>The tip of “%1” seems to lie in another part, so binding passed it over.</source>
        <translation>Die Spitze von „%1“ scheint in einem anderen Körperteil zu liegen und wurde beim Binden übergangen.</translation>
    </message>
    <message>
        <source>“%1” has no separate eyeball around it, so it moves nothing. Paint its weights.</source>
        <translation>Um „%1“ liegt kein eigener Augapfel, daher bewegt es nichts. Malen Sie seine Gewichte.</translation>
    </message>
    <message>
        <source>%1: seams open</source>
        <translation>%1: Nähte öffnen sich</translation>
    </message>
    <message>
        <source>%1: stray weights</source>
        <translation>%1: verirrte Gewichte</translation>
    </message>
    <message>
        <source>%1: the skin stretches</source>
        <translation>%1: der Skin dehnt sich</translation>
    </message>
    <message>
        <source>%1: the skin collapses</source>
        <translation>%1: der Skin fällt ein</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Schnappschuss</translation>
    </message>
    <message>
        <source>What the snapshot brush paints back in</source>
        <translation>Was der Schnappschuss-Pinsel zurückmalt</translation>
    </message>
    <message>
        <source>The earlier weights are in the snapshot “%1”.</source>
        <translation>Die bisherigen Gewichte liegen im Schnappschuss „%1“.</translation>
    </message>
    <message>
        <source>Take Snapshot</source>
        <translation>Schnappschuss erstellen</translation>
    </message>
    <message>
        <source>Keeps a character&apos;s weights under a name, to compare, blend or brush back in later.</source>
        <translation>Bewahrt die Gewichte einer Figur unter einem Namen auf, um sie später zu vergleichen, zu mischen oder zurückzumalen.</translation>
    </message>
    <message>
        <source>Restore Weights</source>
        <translation>Gewichte wiederherstellen</translation>
    </message>
    <message>
        <source>Blends a snapshot&apos;s weights back in, on the selected vertices or on all.</source>
        <translation>Mischt die Gewichte eines Schnappschusses wieder ein, auf den gewählten Vertices oder auf allen.</translation>
    </message>
    <message>
        <source>Select Differences</source>
        <translation>Unterschiede auswählen</translation>
    </message>
    <message>
        <source>Selects the vertices whose weights differ from a snapshot&apos;s, and says by how much.</source>
        <translation>Wählt die Vertices aus, deren Gewichte von einem Schnappschuss abweichen, und nennt das Ausmaß.</translation>
    </message>
    <message>
        <source>Another snapshot; none means the present weights</source>
        <translation>Ein anderer Schnappschuss; keiner bedeutet die jetzigen Gewichte</translation>
    </message>
    <message>
        <source>Least difference</source>
        <translation>Kleinster Unterschied</translation>
    </message>
    <message>
        <source>Vertices that differ from “%1”: %2. The most that one differs is %3% of its weight.</source>
        <translation>Von „%1“ abweichende Vertices: %2. Die größte Abweichung beträgt %3% des Gewichts.</translation>
    </message>
    <message>
        <source>Rename Snapshot</source>
        <translation>Schnappschuss umbenennen</translation>
    </message>
    <message>
        <source>Gives a snapshot of weights another name.</source>
        <translation>Gibt einem Schnappschuss der Gewichte einen anderen Namen.</translation>
    </message>
    <message>
        <source>Another snapshot is named “%1”.</source>
        <translation>Ein anderer Schnappschuss heißt „%1“.</translation>
    </message>
    <message>
        <source>Delete Snapshot</source>
        <translation>Schnappschuss löschen</translation>
    </message>
    <message>
        <source>Removes a snapshot. The present weights stay.</source>
        <translation>Entfernt einen Schnappschuss. Die jetzigen Gewichte bleiben.</translation>
    </message>
    <message>
        <source>“%1” is nowhere near the mesh that it takes weights from, or faces another way. It has those of the nearest places.</source>
        <translation>„%1“ liegt nirgends nahe am Mesh, von dem es Gewichte übernimmt, oder weist in eine andere Richtung. Es hat die der nächsten Stellen.</translation>
    </message>
    <message>
        <source>Gives meshes, such as clothes, the weights of a bound mesh where they lie near it and face the same way, and fills the rest smoothly.</source>
        <translation>Gibt Meshes wie Kleidung die Gewichte eines gebundenen Meshs, wo sie nahe liegen und gleich ausgerichtet sind, und füllt den Rest weich auf.</translation>
    </message>
    <message>
        <source>Copy within</source>
        <translation>Kopieren bis</translation>
    </message>
    <message>
        <source>Facing may differ by</source>
        <translation>Ausrichtung darf abweichen um</translation>
    </message>
    <message>
        <source>Fingers on each hand, with the thumb</source>
        <translation>Finger je Hand, mit Daumen</translation>
    </message>
    <message>
        <source>Twist joints along each long bone of a limb</source>
        <translation>Twist-Gelenke je langem Knochen einer Gliedmaße</translation>
    </message>
    <message>
        <source>Not found in the mesh: %1. Check the template and that the character stands upright, or put the parts onto the limbs yourself.</source>
        <translation>Im Mesh nicht gefunden: %1. Prüfen Sie die Vorlage und ob die Figur aufrecht steht, oder setzen Sie die Körperteile selbst auf die Gliedmaßen.</translation>
    </message>
    <message>
        <source>%1 of %2 legs</source>
        <translation>%1 von %2 Beinen</translation>
    </message>
    <message>
        <source>wings</source>
        <translation>Flügel</translation>
    </message>
    <message>
        <source>%1: one of its two long bones is several times the other. Move the joint between them.</source>
        <translation>%1: Einer der beiden langen Knochen ist mehrfach so lang wie der andere. Verschieben Sie das Gelenk dazwischen.</translation>
    </message>
    <message>
        <source>%1: it is much shorter than its twin. Check where both begin and end.</source>
        <translation>%1: viel kürzer als das Gegenstück. Prüfen Sie, wo beide beginnen und enden.</translation>
    </message>
    <message>
        <source>%1: its bones run outside the body. Move its joints, or remove it.</source>
        <translation>%1: Die Knochen verlaufen außerhalb des Körpers. Verschieben Sie die Gelenke oder entfernen Sie das Körperteil.</translation>
    </message>
    <message>
        <source>What sticks out to %1,%2,%3 has no bone. If it should bend, add a part there.</source>
        <translation>Was bis %1,%2,%3 herausragt, hat keinen Knochen. Soll es sich biegen, fügen Sie dort ein Körperteil hinzu.</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Tentacle</source>
        <translation>Tentakel</translation>
    </message>
    <message>
        <source>Plantigrade</source>
        <translation>Sohlengänger</translation>
    </message>
    <message>
        <source>Digitigrade</source>
        <translation>Zehengänger</translation>
    </message>
    <message>
        <source>Sprawled</source>
        <translation>Abgespreizt</translation>
    </message>
    <message>
        <source>The part “%1” must begin with its type, such as spine, leg or tail.</source>
        <translation>Das Körperteil „%1“ muss mit seinem Typ beginnen, etwa spine, leg oder tail.</translation>
    </message>
    <message>
        <source>In the part “%1”, “%2” is no side, stance or point X,Y,Z.</source>
        <translation>Im Körperteil „%1“ ist „%2“ weder Seite noch Beinstellung noch Punkt X,Y,Z.</translation>
    </message>
    <message>
        <source>The part “%1” takes %2 to %3 points: its joints and then its tip.</source>
        <translation>Das Körperteil „%1“ braucht %2 bis %3 Punkte: seine Gelenke und dann seine Spitze.</translation>
    </message>
    <message>
        <source>A jaw or an eye needs a head. Add that first.</source>
        <translation>Kiefer und Augen brauchen einen Kopf. Fügen Sie ihn zuerst hinzu.</translation>
    </message>
    <message>
        <source>A feather needs a wing. Add that first.</source>
        <translation>Eine Feder braucht einen Flügel. Fügen Sie ihn zuerst hinzu.</translation>
    </message>
    <message>
        <source>A skeleton has one spine, from which the other parts hang. Only its joints can change.</source>
        <translation>Ein Skelett hat eine Wirbelsäule, an der die anderen Körperteile hängen. Nur ihre Gelenke lassen sich ändern.</translation>
    </message>
    <message>
        <source>There is a bone at that place already. Choose one farther out on the limb.</source>
        <translation>An dieser Stelle ist schon ein Knochen. Wählen Sie eine weiter außen auf der Gliedmaße.</translation>
    </message>
    <message>
        <source>“%1” has no skeleton to give controls to. Use Auto-Rig first.</source>
        <translation>„%1“ hat kein Skelett für Controller. Verwenden Sie zuerst Auto-Rig.</translation>
    </message>
    <message>
        <source>“%1” stays on FK in “%2”, since IK cannot play its motion there. It may go beyond its joints&apos; limits.</source>
        <translation>„%1“ bleibt in „%2“ auf FK, da IK die Bewegung dort nicht spielen kann. Sie überschreitet vielleicht die Gelenkgrenzen.</translation>
    </message>
    <message>
        <source>That cycle needs legs. If it has some, give them that part on the Parts page; else try swim or slither.</source>
        <translation>Dieser Zyklus braucht Beine. Weisen Sie vorhandenen auf der Seite Körperteile diesen Teil zu, oder versuchen Sie Schwimmen oder Schlängeln.</translation>
    </message>
    <message>
        <source>That cycle needs a spine or a tail of three joints or more.</source>
        <translation>Dieser Zyklus braucht eine Wirbelsäule oder einen Schwanz mit mindestens drei Gelenken.</translation>
    </message>
    <message>
        <source>Flying needs wings. If it has some, give them that part on the Parts page.</source>
        <translation>Fliegen braucht Flügel. Weisen Sie vorhandenen auf der Seite Körperteile diesen Teil zu.</translation>
    </message>
    <message>
        <source>A character&apos;s settings for retargeting are damaged.</source>
        <translation>Die Retargeting-Einstellungen einer Figur sind beschädigt.</translation>
    </message>
    <message>
        <source>A driver is damaged, or names a node that is missing.</source>
        <translation>Ein Treiber ist beschädigt oder nennt einen fehlenden Knoten.</translation>
    </message>
    <message>
        <source>The selection set “%1” names a node that is missing.</source>
        <translation>Der Auswahlsatz „%1“ nennt einen fehlenden Knoten.</translation>
    </message>
    <message>
        <source>The snapshots of the weights were carried over to the new joints.</source>
        <translation>Die Schnappschüsse der Gewichte wurden auf die neuen Gelenke übertragen.</translation>
    </message>
    <message>
        <source>Swing of %1</source>
        <translation>Schwenk von %1</translation>
    </message>
    <message>
        <source>Twist of %1</source>
        <translation>Twist von %1</translation>
    </message>
    <message>
        <source>Pose of %1</source>
        <translation>Pose von %1</translation>
    </message>
    <message>
        <source>Position of %1</source>
        <translation>Position von %1</translation>
    </message>
    <message>
        <source>Turn of %1</source>
        <translation>Drehung von %1</translation>
    </message>
    <message>
        <source>Scale of %1</source>
        <translation>Skalierung von %1</translation>
    </message>
    <message>
        <source>“%1” is too large to shape. Check the scales above it.</source>
        <translation>„%1“ ist zu groß zum Formen. Prüfen Sie die Skalierungen darüber.</translation>
    </message>
    <message>
        <source>“%1” has no shape named “%2”.</source>
        <translation>„%1“ hat keine Form namens „%2“.</translation>
    </message>
    <message>
        <source>“%1” uses dual quaternion skinning, which game engines lack. With new weights and %2 helper joints it strays from that by at most %3% of its size in hard poses, instead of %4%.</source>
        <translation>„%1“ verwendet Dual-Quaternion-Skinning, das Game-Engines fehlt. Mit neuen Gewichten und %2 Hilfsgelenken weicht es in schwierigen Posen um höchstens %3 % seiner Größe davon ab statt um %4 %.</translation>
    </message>
    <message>
        <source>“%1” has no skin to improve. Bind first.</source>
        <translation>„%1“ hat keinen Skin, der sich verbessern ließe. Binden Sie zuerst.</translation>
    </message>
    <message>
        <source>“%1” has %2 helper joints and %3 corrective shapes. In hard poses its flesh loses %4% of its thickness instead of %5%, and gains %6% instead of %7%.</source>
        <translation>„%1“ hat %2 Hilfsgelenke und %3 Korrekturformen. In schwierigen Posen verliert der Körper %4 % seiner Dicke statt %5 % und gewinnt %6 % statt %7 %.</translation>
    </message>
    <message>
        <source>“%1” uses dual quaternion skinning, and is skinned linearly instead. %2</source>
        <translation>„%1“ verwendet Dual-Quaternion-Skinning und wird stattdessen linear verformt. %2</translation>
    </message>
    <message>
        <source>Row %1 has more cells than there are headings.</source>
        <translation>Zeile %1 hat mehr Zellen, als es Überschriften gibt.</translation>
    </message>
    <message>
        <source>It needs a row of the shapes&apos; names, and rows of numbers under it.</source>
        <translation>Sie braucht eine Zeile mit den Namen der Formen und darunter Zeilen mit Zahlen.</translation>
    </message>
    <message>
        <source>Two columns are headed “%1”.</source>
        <translation>Zwei Spalten heißen „%1“.</translation>
    </message>
    <message>
        <source>“%1” in row %2, under “%3”, is not a number.</source>
        <translation>„%1“ in Zeile %2, unter „%3“, ist keine Zahl.</translation>
    </message>
    <message>
        <source>Row %1 is earlier than the one before it.</source>
        <translation>Zeile %1 liegt zeitlich vor der vorigen.</translation>
    </message>
    <message>
        <source>Its times span more than a day. Head a column of milliseconds “ms”.</source>
        <translation>Ihre Zeiten umfassen mehr als einen Tag. Nennen Sie eine Spalte mit Millisekunden „ms“.</translation>
    </message>
    <message>
        <source>Arm space, which is remembered</source>
        <translation>Armabstand, wird gemerkt</translation>
    </message>
    <message>
        <source>How far each foot goes outwards, which is remembered</source>
        <translation>Wie weit jeder Fuß nach außen geht, wird gemerkt</translation>
    </message>
    <message>
        <source>The saved pose that answers to a take&apos;s standing pose, which is remembered</source>
        <translation>Die gespeicherte Pose, die der Standpose eines Takes entspricht, wird gemerkt</translation>
    </message>
    <message>
        <source>Go back to the bind pose</source>
        <translation>Zur Bindepose zurückkehren</translation>
    </message>
    <message>
        <source>Clear Limbs</source>
        <translation>Gliedmaßen freistellen</translation>
    </message>
    <message>
        <source>Keeps a person&apos;s arms out of the body, the legs out of each other and the soles on the floor, by as little as it takes.</source>
        <translation>Hält Arme aus dem Körper, Beine auseinander und Sohlen auf dem Boden, mit so wenig Änderung wie nötig.</translation>
    </message>
    <message>
        <source>More arm space</source>
        <translation>Mehr Armabstand</translation>
    </message>
    <message>
        <source>A wider stance</source>
        <translation>Breiterer Stand</translation>
    </message>
    <message>
        <source>Clearing limbs needs a person with a skin, and “%1” is not one.</source>
        <translation>Das Freistellen braucht einen Menschen mit Haut, und „%1“ ist keiner.</translation>
    </message>
    <message>
        <source>In “%1” the character is %2 times its size at rest. Its skins were bound at another scale than its joints have.</source>
        <translation>In „%1“ ist die Figur %2-mal so groß wie in Ruhe. Ihre Haut wurde in einem anderen Maßstab gebunden, als ihre Gelenke haben.</translation>
    </message>
    <message>
        <source>In “%1” the character goes backwards, and the take does not. Use Swap Left and Right on the Parts page, and retarget again.</source>
        <translation>In „%1“ geht die Figur rückwärts, der Take aber nicht. Verwenden Sie „Links und rechts tauschen“ auf der Seite Körperteile und retargeten Sie erneut.</translation>
    </message>
    <message>
        <source>In “%1” the joint “%2” is left behind. Pair it in the joint map, or give it a parent that moves.</source>
        <translation>In „%1“ bleibt das Gelenk „%2“ zurück. Ordnen Sie es zu, oder geben Sie ihm ein bewegtes Elternteil.</translation>
    </message>
    <message>
        <source>“%1” jumps near frame %2, and its take does not. Check the joint map and the contacts there.</source>
        <translation>„%1“ springt bei Frame %2, der Take aber nicht. Prüfen Sie dort die Gelenkzuordnung und die Kontakte.</translation>
    </message>
    <message>
        <source>Keep limbs out of the body</source>
        <translation>Gliedmaßen aus dem Körper halten</translation>
    </message>
    <message>
        <source>FK</source>
        <translation>FK</translation>
    </message>
    <message>
        <source>IK</source>
        <translation>IK</translation>
    </message>
    <message>
        <source>How far the skin may stray; more gives fewer keys</source>
        <translation>Wie weit die Haut abweichen darf; mehr ergibt weniger Keys</translation>
    </message>
    <message>
        <source>Create Controls</source>
        <translation>Controller erstellen</translation>
    </message>
    <message>
        <source>Builds an animator&apos;s rig from the character&apos;s parts, and puts its clips onto it.</source>
        <translation>Baut aus den Körperteilen ein Animationsrig und legt die Clips darauf.</translation>
    </message>
    <message>
        <source>Clips that are there play as</source>
        <translation>Vorhandene Clips spielen als</translation>
    </message>
    <message>
        <source>Bake to IK or FK</source>
        <translation>Auf IK oder FK backen</translation>
    </message>
    <message>
        <source>Hands limbs over to their IK controls or their joints, in whole clips or a range, keyed to play the same.</source>
        <translation>Übergibt Gliedmaßen in ganzen Clips oder einem Bereich an ihre IK-Controller oder Gelenke, bei gleicher Bewegung.</translation>
    </message>
    <message>
        <source>Clips; none is all</source>
        <translation>Clips; keiner heißt alle</translation>
    </message>
    <message>
        <source>A control or joint of each limb; none is all</source>
        <translation>Ein Controller oder Gelenk jeder Gliedmaße; keiner heißt alle</translation>
    </message>
    <message>
        <source>There is no IK chain to bake. Use Create Controls or Add IK first.</source>
        <translation>Es gibt keine IK-Kette zum Backen. Erstellen Sie zuerst Controller oder fügen Sie IK hinzu.</translation>
    </message>
    <message>
        <source>That range is no part of “%1”.</source>
        <translation>Dieser Bereich liegt nicht in „%1“.</translation>
    </message>
    <message>
        <source>Bake and Remove Controls</source>
        <translation>Controller backen und entfernen</translation>
    </message>
    <message>
        <source>Deletes the character&apos;s controls, after baking what they do into the joints&apos; own keys.</source>
        <translation>Löscht die Controller der Figur, nachdem ihre Wirkung in die Keys der Gelenke gebacken wurde.</translation>
    </message>
    <message>
        <source>“%1” has no controls.</source>
        <translation>„%1“ hat keine Controller.</translation>
    </message>
    <message>
        <source>Change Control Shape</source>
        <translation>Controller-Form ändern</translation>
    </message>
    <message>
        <source>Gives nodes an outline to take hold of, changes it or removes it.</source>
        <translation>Gibt Knoten einen Umriss zum Greifen, ändert oder entfernt ihn.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Kompass</translation>
    </message>
    <message>
        <source>Centre, from the node</source>
        <translation>Mitte, vom Knoten aus</translation>
    </message>
    <message>
        <source>Colour, as red, green and blue</source>
        <translation>Farbe als Rot, Grün und Blau</translation>
    </message>
    <message>
        <source>Go back to its side&apos;s colour</source>
        <translation>Zur Farbe der Seite zurückkehren</translation>
    </message>
    <message>
        <source>Lock Channels</source>
        <translation>Kanäle sperren</translation>
    </message>
    <message>
        <source>Keeps posing by hand from moving, turning or scaling nodes.</source>
        <translation>Verhindert, dass Knoten von Hand verschoben, gedreht oder skaliert werden.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Save Selection</source>
        <translation>Auswahl speichern</translation>
    </message>
    <message>
        <source>Keeps some nodes as a set that one click selects.</source>
        <translation>Merkt sich Knoten als Satz, den ein Klick auswählt.</translation>
    </message>
    <message>
        <source>Delete Selection Set</source>
        <translation>Auswahlsatz löschen</translation>
    </message>
    <message>
        <source>Forgets a selection set. Its nodes stay.</source>
        <translation>Vergisst einen Auswahlsatz. Seine Knoten bleiben.</translation>
    </message>
    <message>
        <source>There is no selection set named “%1”.</source>
        <translation>Es gibt keinen Auswahlsatz namens „%1“.</translation>
    </message>
    <message>
        <source>Add Swinging Chains</source>
        <translation>Schwingende Ketten hinzufügen</translation>
    </message>
    <message>
        <source>Lays chains of joints through hair, a skirt or a cape, weights it to them, and gives them springs and the body colliders.</source>
        <translation>Legt Gelenkketten durch Haar, Rock oder Umhang, gewichtet darauf und gibt ihnen Federn und dem Körper Collider.</translation>
    </message>
    <message>
        <source>Meshes; none means the selected vertices</source>
        <translation>Meshes; ohne Angabe die ausgewählten Vertices</translation>
    </message>
    <message>
        <source>Chains; 0 means as many as suit it</source>
        <translation>Ketten; 0 heißt so viele wie passen</translation>
    </message>
    <message>
        <source>Joints in each</source>
        <translation>Gelenke je Kette</translation>
    </message>
    <message>
        <source>Fit colliders to the body</source>
        <translation>Collider an den Körper anpassen</translation>
    </message>
    <message>
        <source>Select the hair, skirt or cape first: its mesh, or its vertices.</source>
        <translation>Wählen Sie zuerst Haar, Rock oder Umhang aus: das Mesh oder seine Vertices.</translation>
    </message>
    <message>
        <source>That is the whole character. Select only the piece that should swing.</source>
        <translation>Das ist die ganze Figur. Wählen Sie nur das Teil aus, das schwingen soll.</translation>
    </message>
    <message>
        <source>The piece is neither slender nor hanging, so no chain can be laid through it.</source>
        <translation>Das Teil ist weder schlank noch hängend, daher lässt sich keine Kette hindurchlegen.</translation>
    </message>
    <message>
        <source>Chains added: %1, with %2 joints each.</source>
        <translation>Hinzugefügte Ketten: %1, mit je %2 Gelenken.</translation>
    </message>
    <message>
        <source>Keys a number of a constraint, such as an IK blend, a foot roll in degrees or a hand&apos;s curl.</source>
        <translation>Keyt einen Wert eines Constraints, etwa IK-Anteil, Abrollen in Grad oder die Krümmung einer Hand.</translation>
    </message>
    <message>
        <source>The IK target, or the node that aims, shares or curls</source>
        <translation>Das IK-Ziel oder der Knoten mit Aim, Anteil oder Krümmung</translation>
    </message>
    <message>
        <source>Foot bank</source>
        <translation>Kippen</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Dehnung</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>Krümmung</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Spreizung</translation>
    </message>
    <message>
        <source>Clip; none sets an aim, a share or a stretch for all</source>
        <translation>Clip; keiner setzt Aim, Anteil oder Dehnung für alle</translation>
    </message>
    <message>
        <source>Use Switch Parent to change what a node follows.</source>
        <translation>Ändern Sie mit „Elternteil wechseln“, wem ein Knoten folgt.</translation>
    </message>
    <message>
        <source>Removes a node&apos;s aim, share, other parents or curl, with their keys.</source>
        <translation>Entfernt Aim, Anteil, weitere Eltern oder Krümmung eines Knotens samt Keys.</translation>
    </message>
    <message>
        <source>Along a curve</source>
        <translation>Entlang einer Kurve</translation>
    </message>
    <message>
        <source>Stretch, where a clip has no keys for it</source>
        <translation>Dehnung, wo ein Clip keine Keys dafür hat</translation>
    </message>
    <message>
        <source>Keep to the joints&apos; limits</source>
        <translation>Gelenkgrenzen einhalten</translation>
    </message>
    <message>
        <source>Carry the later motion over too</source>
        <translation>Auch die spätere Bewegung übertragen</translation>
    </message>
    <message>
        <source>Each node&apos;s foot bank</source>
        <translation>Kippen jedes Knotens</translation>
    </message>
    <message>
        <source>Each node&apos;s stretch</source>
        <translation>Dehnung jedes Knotens</translation>
    </message>
    <message>
        <source>Each node&apos;s curl</source>
        <translation>Krümmung jedes Knotens</translation>
    </message>
    <message>
        <source>Each node&apos;s spread</source>
        <translation>Spreizung jedes Knotens</translation>
    </message>
    <message>
        <source>The parts must include exactly one spine.</source>
        <translation>Die Körperteile müssen genau eine Wirbelsäule enthalten.</translation>
    </message>
    <message>
        <source>Body plan found: %1.</source>
        <translation>Erkannter Körperbau: %1.</translation>
    </message>
    <message>
        <source>No tail was found. Add one as a part.</source>
        <translation>Es wurde kein Schwanz gefunden. Fügen Sie einen als Körperteil hinzu.</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Vogel</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>Insect</source>
        <translation>Insekt</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Spinne</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drache</translation>
    </message>
    <message>
        <source>Other creature</source>
        <translation>Andere Kreatur</translation>
    </message>
    <message>
        <source>Template; unset means the body plan that is found</source>
        <translation>Vorlage; ohne Angabe der erkannte Körperbau</translation>
    </message>
    <message>
        <source>Fingers on each hand, with the thumb; 0 means as found</source>
        <translation>Finger je Hand, mit Daumen; 0 heißt wie erkannt</translation>
    </message>
    <message>
        <source>Joints in the spine; 0 means as found</source>
        <translation>Gelenke der Wirbelsäule; 0 heißt wie erkannt</translation>
    </message>
    <message>
        <source>Joints in the neck; 0 means as found</source>
        <translation>Gelenke des Halses; 0 heißt wie erkannt</translation>
    </message>
    <message>
        <source>Joints in the tail; 0 means as found</source>
        <translation>Gelenke des Schwanzes; 0 heißt wie erkannt</translation>
    </message>
    <message>
        <source>Stance of legs</source>
        <translation>Beinstellung</translation>
    </message>
    <message>
        <source>A jaw and eyes, where the mesh has them</source>
        <translation>Kiefer und Augen, wo das Mesh sie hat</translation>
    </message>
    <message>
        <source>It faces the other way than it seems to</source>
        <translation>Die Figur blickt andersherum, als es scheint</translation>
    </message>
    <message>
        <source>Parts, each a type, a side and points; none means those found</source>
        <translation>Körperteile, je mit Typ, Seite und Punkten; ohne Angabe die erkannten</translation>
    </message>
    <message>
        <source>Markers and a file&apos;s skeleton go only with the biped or quadruped template, and not with parts.</source>
        <translation>Marker und das Skelett einer Datei gehen nur mit der Vorlage biped oder quadruped und nicht mit Körperteilen.</translation>
    </message>
    <message>
        <source>“%1” is in no part of the body.</source>
        <translation>„%1“ gehört zu keinem Körperteil.</translation>
    </message>
    <message>
        <source>Add Part</source>
        <translation>Körperteil hinzufügen</translation>
    </message>
    <message>
        <source>Fits a part into the limb at a place on a rigged character, or into each limb that has no bones.</source>
        <translation>Passt ein Körperteil in die Gliedmaße an einer Stelle einer geriggten Figur ein, oder in jede Gliedmaße ohne Knochen.</translation>
    </message>
    <message>
        <source>A place on the limb; unset means wherever the mesh has one</source>
        <translation>Eine Stelle auf der Gliedmaße; ohne Angabe überall, wo das Mesh eine hat</translation>
    </message>
    <message>
        <source>Joints; 0 means as the shape suggests</source>
        <translation>Gelenke; 0 heißt passend zur Form</translation>
    </message>
    <message>
        <source>Also its mirror image, where the mesh has one</source>
        <translation>Auch sein Spiegelbild, wo das Mesh eines hat</translation>
    </message>
    <message>
        <source>Say which type of part to add at that place.</source>
        <translation>Geben Sie an, welche Art Körperteil dort hinzukommen soll.</translation>
    </message>
    <message>
        <source>No such limb without bones was found in the mesh. Give a place on it.</source>
        <translation>Im Mesh wurde keine solche Gliedmaße ohne Knochen gefunden. Geben Sie eine Stelle darauf an.</translation>
    </message>
    <message>
        <source>Change Part</source>
        <translation>Körperteil ändern</translation>
    </message>
    <message>
        <source>Gives a part of a rigged character another type, stance or number of joints.</source>
        <translation>Gibt einem Körperteil einer geriggten Figur einen anderen Typ, eine andere Beinstellung oder Gelenkzahl.</translation>
    </message>
    <message>
        <source>A joint of each part</source>
        <translation>Ein Gelenk jedes Körperteils</translation>
    </message>
    <message>
        <source>Joints; 0 leaves them</source>
        <translation>Gelenke; 0 lässt sie unverändert</translation>
    </message>
    <message>
        <source>Remove Part</source>
        <translation>Körperteil entfernen</translation>
    </message>
    <message>
        <source>Deletes a part and the joints under it. Their weights go to the joint that it hung from.</source>
        <translation>Löscht ein Körperteil und die Gelenke darunter. Ihre Gewichte gehen an das Gelenk, an dem es hing.</translation>
    </message>
    <message>
        <source>Name Chain</source>
        <translation>Kette benennen</translation>
    </message>
    <message>
        <source>Names and numbers joints, with the prefix, side and digits that the character&apos;s others have.</source>
        <translation>Benennt und nummeriert Gelenke mit Präfix, Seite und Ziffern wie die übrigen der Figur.</translation>
    </message>
    <message>
        <source>The joints of a chain must be of one character.</source>
        <translation>Die Gelenke einer Kette müssen zu einer Figur gehören.</translation>
    </message>
    <message>
        <source>There is no skeleton to add to. Rig the character first.</source>
        <translation>Es gibt kein Skelett zum Ergänzen. Riggen Sie die Figur zuerst.</translation>
    </message>
    <message>
        <source>The snapshots of “%1” went with its weights. Undo brings them back.</source>
        <translation>Die Schnappschüsse von „%1“ wurden mit den Gewichten entfernt. Rückgängig holt sie zurück.</translation>
    </message>
    <message>
        <source>That channel of “%1” is locked. The Controls page of the Rig workspace unlocks it.</source>
        <translation>Dieser Kanal von „%1“ ist gesperrt. Die Seite Controller im Arbeitsbereich Rig entsperrt ihn.</translation>
    </message>
    <message>
        <source>Give a mesh or a file to take from, and not both.</source>
        <translation>Geben Sie als Quelle ein Mesh oder eine Datei an, nicht beides.</translation>
    </message>
    <message>
        <source>The character has no shapes for these curves, so they were left out: %1.</source>
        <translation>Für diese Kurven hat die Figur keine Formen, daher wurden sie ausgelassen: %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a table of curves.</source>
        <translation>„%1“ lässt sich nicht als Kurventabelle lesen.</translation>
    </message>
    <message>
        <source>The amounts go above %1, so they were taken as percent.</source>
        <translation>Die Werte übersteigen %1 und wurden daher als Prozent gelesen.</translation>
    </message>
    <message>
        <source>Shape from Mesh</source>
        <translation>Form aus Mesh</translation>
    </message>
    <message>
        <source>Makes a shape of how a remodelled copy differs from the character&apos;s mesh. The copy has to have the same triangles.</source>
        <translation>Macht eine Form aus dem Unterschied zwischen einer veränderten Kopie und dem Mesh der Figur. Die Kopie muss dieselben Dreiecke haben.</translation>
    </message>
    <message>
        <source>The copy</source>
        <translation>Die Kopie</translation>
    </message>
    <message>
        <source>Or a file of copies</source>
        <translation>Oder eine Datei mit Kopien</translation>
    </message>
    <message>
        <source>Meshes; none means all that are visible</source>
        <translation>Meshes; ohne Angabe alle sichtbaren</translation>
    </message>
    <message>
        <source>Name; a shape of that name is replaced</source>
        <translation>Name; eine Form dieses Namens wird ersetzt</translation>
    </message>
    <message>
        <source>“%1” does not have the triangles of any of the meshes, in their order. For another mesh&apos;s own shapes, use Transfer Shapes.</source>
        <translation>„%1“ hat von keinem der Meshes die Dreiecke in ihrer Reihenfolge. Für die eigenen Formen eines anderen Meshes nehmen Sie „Formen übertragen“.</translation>
    </message>
    <message>
        <source>“%1” does not differ from the mesh.</source>
        <translation>„%1“ unterscheidet sich nicht vom Mesh.</translation>
    </message>
    <message>
        <source>Transfer Shapes</source>
        <translation>Formen übertragen</translation>
    </message>
    <message>
        <source>Gives meshes, such as clothes or a beard, the shapes of other meshes or of a file, where they lie near them at rest.</source>
        <translation>Gibt Meshes, etwa Kleidung oder einem Bart, die Formen anderer Meshes oder einer Datei, wo sie in Ruhe nahe daran liegen.</translation>
    </message>
    <message>
        <source>Or from a file</source>
        <translation>Oder aus einer Datei</translation>
    </message>
    <message>
        <source>Shapes to take or replace; none means all that are lacking</source>
        <translation>Zu übernehmende oder zu ersetzende Formen; ohne Angabe alle fehlenden</translation>
    </message>
    <message>
        <source>There are no shapes to take from there.</source>
        <translation>Dort gibt es keine Formen zu übernehmen.</translation>
    </message>
    <message>
        <source>There is no shape named “%1” to take.</source>
        <translation>Es gibt keine Form namens „%1“ zu übernehmen.</translation>
    </message>
    <message>
        <source>No shape was transferred. The meshes have them already, or lie too far from what they move.</source>
        <translation>Keine Form wurde übertragen. Die Meshes haben sie schon oder liegen zu weit von dem entfernt, was sie bewegen.</translation>
    </message>
    <message>
        <source>Shapes transferred: %1.</source>
        <translation>Übertragene Formen: %1.</translation>
    </message>
    <message>
        <source>Import Shape Animation</source>
        <translation>Formanimation importieren</translation>
    </message>
    <message>
        <source>Makes a clip of the curves in a CSV, such as Live Link Face&apos;s, or in a model. They go to the shapes of the same names.</source>
        <translation>Macht einen Clip aus den Kurven einer CSV-Datei, etwa von Live Link Face, oder eines Modells. Sie gehen an die gleichnamigen Formen.</translation>
    </message>
    <message>
        <source>A clip to add them to, from its start</source>
        <translation>Ein Clip, dem sie ab seinem Anfang hinzugefügt werden</translation>
    </message>
    <message>
        <source>Rate of the table&apos;s frames or timecodes</source>
        <translation>Bildrate der Frames oder Timecodes der Tabelle</translation>
    </message>
    <message>
        <source>“%1” animates no shape.</source>
        <translation>„%1“ animiert keine Form.</translation>
    </message>
    <message>
        <source>The character has no shape for any of the curves in “%1”: %2.</source>
        <translation>Die Figur hat für keine der Kurven in „%1“ eine Form: %2.</translation>
    </message>
    <message>
        <source>The curves go on after the end of “%1”.</source>
        <translation>Die Kurven reichen über das Ende von „%1“ hinaus.</translation>
    </message>
    <message>
        <source>Driver, counted from 0</source>
        <translation>Treiber, ab 0 gezählt</translation>
    </message>
    <message>
        <source>There is no driver %1. “sinew-cli info” lists them.</source>
        <translation>Es gibt keinen Treiber %1. „sinew-cli info“ listet sie auf.</translation>
    </message>
    <message>
        <source>An axis needs a length.</source>
        <translation>Eine Achse braucht eine Länge.</translation>
    </message>
    <message>
        <source>No shape was given.</source>
        <translation>Es wurde keine Form angegeben.</translation>
    </message>
    <message>
        <source>Those joints are at rest. Put them in the pose to store first.</source>
        <translation>Diese Gelenke sind in Ruhe. Bringen Sie sie zuerst in die zu speichernde Pose.</translation>
    </message>
    <message>
        <source>Only a pose is read from several nodes.</source>
        <translation>Nur eine Pose wird von mehreren Knoten gelesen.</translation>
    </message>
    <message>
        <source>Give an output for each input, and either no slopes or one for each.</source>
        <translation>Geben Sie zu jeder Eingabe eine Ausgabe an, und entweder keine Steigung oder je eine.</translation>
    </message>
    <message>
        <source>The inputs of a driver&apos;s curve have to rise.</source>
        <translation>Die Eingaben einer Treiberkurve müssen ansteigen.</translation>
    </message>
    <message>
        <source>What this driver reads has no axis.</source>
        <translation>Was dieser Treiber liest, hat keine Achse.</translation>
    </message>
    <message>
        <source>Add Driver</source>
        <translation>Treiber hinzufügen</translation>
    </message>
    <message>
        <source>Makes a joint&apos;s angle, a pose, a control&apos;s position or some shapes&apos; amounts drive a shape or a joint. It is whole in the present pose, and nothing at rest.</source>
        <translation>Lässt einen Gelenkwinkel, eine Pose, die Position eines Controllers oder die Anteile von Formen eine Form oder ein Gelenk steuern. In der jetzigen Pose wirkt er ganz, in Ruhe gar nicht.</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Liest</translation>
    </message>
    <message>
        <source>A joint&apos;s swing</source>
        <translation>Schwenk eines Gelenks</translation>
    </message>
    <message>
        <source>A joint&apos;s twist</source>
        <translation>Twist eines Gelenks</translation>
    </message>
    <message>
        <source>Nearness to this pose</source>
        <translation>Nähe zu dieser Pose</translation>
    </message>
    <message>
        <source>A control&apos;s position</source>
        <translation>Position eines Controllers</translation>
    </message>
    <message>
        <source>Shapes&apos; amounts</source>
        <translation>Anteile von Formen</translation>
    </message>
    <message>
        <source>The nodes that it reads</source>
        <translation>Die Knoten, die er liest</translation>
    </message>
    <message>
        <source>Or the shapes whose amounts it multiplies</source>
        <translation>Oder die Formen, deren Anteile er multipliziert</translation>
    </message>
    <message>
        <source>The node&apos;s own axis to read, if not that of the present pose</source>
        <translation>Die zu lesende eigene Achse des Knotens, falls nicht die der jetzigen Pose</translation>
    </message>
    <message>
        <source>The reading at which it is whole, in degrees or metres</source>
        <translation>Der Wert, bei dem er ganz wirkt, in Grad oder Metern</translation>
    </message>
    <message>
        <source>The shape that it drives</source>
        <translation>Die Form, die er steuert</translation>
    </message>
    <message>
        <source>Or the joint</source>
        <translation>Oder das Gelenk</translation>
    </message>
    <message>
        <source>What it changes of the joint</source>
        <translation>Was er am Gelenk ändert</translation>
    </message>
    <message>
        <source>Along or about, in the joint&apos;s own axes</source>
        <translation>Richtung oder Drehachse, in den eigenen Achsen des Gelenks</translation>
    </message>
    <message>
        <source>What it adds when whole: an amount, degrees, metres or a share</source>
        <translation>Was er bei voller Wirkung hinzufügt: ein Anteil, Grad, Meter oder ein Bruchteil</translation>
    </message>
    <message>
        <source>Give a shape or a joint to drive, and not both.</source>
        <translation>Geben Sie eine Form oder ein Gelenk als Ziel an, nicht beides.</translation>
    </message>
    <message>
        <source>A driver adds nothing at rest, so it cannot be whole at 0.</source>
        <translation>Ein Treiber fügt in Ruhe nichts hinzu und kann daher nicht bei 0 ganz wirken.</translation>
    </message>
    <message>
        <source>“%1” cannot drive itself.</source>
        <translation>„%1“ kann sich nicht selbst steuern.</translation>
    </message>
    <message>
        <source>Change Driver</source>
        <translation>Treiber ändern</translation>
    </message>
    <message>
        <source>Changes a driver&apos;s curve or its axes, or mutes it. Angles are in degrees.</source>
        <translation>Ändert die Kurve oder die Achsen eines Treibers oder schaltet ihn stumm. Winkel sind in Grad.</translation>
    </message>
    <message>
        <source>What is read at each point of the curve, rising</source>
        <translation>Was an jedem Punkt der Kurve gelesen wird, ansteigend</translation>
    </message>
    <message>
        <source>What it adds there</source>
        <translation>Was er dort hinzufügt</translation>
    </message>
    <message>
        <source>The slope at each point; none makes the curve smooth</source>
        <translation>Die Steigung an jedem Punkt; ohne Angabe wird die Kurve glatt</translation>
    </message>
    <message>
        <source>The slope after each point, if another</source>
        <translation>Die Steigung nach jedem Punkt, falls abweichend</translation>
    </message>
    <message>
        <source>Go on beyond the ends</source>
        <translation>Über die Enden hinaus fortsetzen</translation>
    </message>
    <message>
        <source>The node&apos;s own axis to read</source>
        <translation>Die zu lesende eigene Achse des Knotens</translation>
    </message>
    <message>
        <source>A shape has no direction.</source>
        <translation>Eine Form hat keine Richtung.</translation>
    </message>
    <message>
        <source>Mirror Driver</source>
        <translation>Treiber spiegeln</translation>
    </message>
    <message>
        <source>Gives the other side the same driver.</source>
        <translation>Gibt der anderen Seite denselben Treiber.</translation>
    </message>
    <message>
        <source>What this driver reads or drives has no twin on the other side. Mirror that first.</source>
        <translation>Was dieser Treiber liest oder steuert, hat auf der anderen Seite kein Gegenstück. Spiegeln Sie das zuerst.</translation>
    </message>
    <message>
        <source>Remove Driver</source>
        <translation>Treiber entfernen</translation>
    </message>
    <message>
        <source>Removes a driver. What it drove stays.</source>
        <translation>Entfernt einen Treiber. Was er gesteuert hat, bleibt.</translation>
    </message>
    <message>
        <source>Add Face Controls</source>
        <translation>Gesichts-Controller hinzufügen</translation>
    </message>
    <message>
        <source>Adds controls that blink and open the jaw, by joints or by shapes, and makes the lids follow the eyes.</source>
        <translation>Fügt Controller zum Blinzeln und Öffnen des Kiefers hinzu, über Gelenke oder Formen, und lässt die Lider den Augen folgen.</translation>
    </message>
    <message>
        <source>Use joints where there are shapes too</source>
        <translation>Gelenke nehmen, auch wo es Formen gibt</translation>
    </message>
    <message>
        <source>A jaw joint opens by</source>
        <translation>Ein Kiefergelenk öffnet um</translation>
    </message>
    <message>
        <source>Lid joints follow the eyes by</source>
        <translation>Lidgelenke folgen den Augen zu</translation>
    </message>
    <message>
        <source>No face was found. It needs a jaw or eyelid joints, or shapes with names such as eyeBlinkLeft and jawOpen.</source>
        <translation>Es wurde kein Gesicht gefunden. Nötig sind Kiefer- oder Lidgelenke oder Formen mit Namen wie eyeBlinkLeft und jawOpen.</translation>
    </message>
    <message>
        <source>Sculpt</source>
        <translation>Modellieren</translation>
    </message>
    <message>
        <source>Sculpts a shape on the visible meshes, as they are posed. With no shape named, it sculpts a corrective for the pose, and sets up its driver.</source>
        <translation>Modelliert eine Form auf den sichtbaren Meshes in ihrer Pose. Ohne Angabe einer Form entsteht eine Korrekturform für die Pose samt Treiber.</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>Greifen</translation>
    </message>
    <message>
        <source>Inflate</source>
        <translation>Aufblähen</translation>
    </message>
    <message>
        <source>Deflate</source>
        <translation>Einziehen</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Abflachen</translation>
    </message>
    <message>
        <source>Sculpt the other side too</source>
        <translation>Auch die andere Seite modellieren</translation>
    </message>
    <message>
        <source>Centres of the dabs; Grab drags the first to the last</source>
        <translation>Mittelpunkte der Tupfer; Greifen zieht den ersten zum letzten</translation>
    </message>
    <message>
        <source>Joints that drive the corrective; none means those that bend there</source>
        <translation>Gelenke, die die Korrekturform steuern; ohne Angabe die dort gebeugten</translation>
    </message>
    <message>
        <source>A stroke needs at least one dab.</source>
        <translation>Ein Strich braucht mindestens einen Tupfer.</translation>
    </message>
    <message>
        <source>The stroke moved no vertex. Check its place and its radius.</source>
        <translation>Der Strich hat keinen Vertex bewegt. Prüfen Sie Ort und Radius.</translation>
    </message>
    <message>
        <source>“%1” does not show here. Raise its slider, or go to a frame where it shows.</source>
        <translation>„%1“ ist hier nicht zu sehen. Erhöhen Sie den Regler oder gehen Sie zu einem Frame, in dem die Form erscheint.</translation>
    </message>
    <message>
        <source>A corrective needs a joint that is bent. Pose one first, or name a shape to sculpt.</source>
        <translation>Eine Korrekturform braucht ein gebeugtes Gelenk. Posieren Sie zuerst eines oder geben Sie eine Form an.</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>There is no visible mesh to shape.</source>
        <translation>Es gibt kein sichtbares Mesh zum Formen.</translation>
    </message>
    <message>
        <source>The meshes of a shape have to be one character&apos;s.</source>
        <translation>Die Meshes einer Form müssen zu einer Figur gehören.</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>Neue Form</translation>
    </message>
    <message>
        <source>Adds a shape that moves nothing yet, to sculpt.</source>
        <translation>Fügt eine noch leere Form zum Modellieren hinzu.</translation>
    </message>
    <message>
        <source>Meshes; none means the largest</source>
        <translation>Meshes; ohne Angabe das größte</translation>
    </message>
    <message>
        <source>Set Shapes</source>
        <translation>Formen einstellen</translation>
    </message>
    <message>
        <source>Sets how much of some shapes shows, on every mesh that has them: at rest, or with keys in a clip.</source>
        <translation>Legt fest, wie stark Formen auf allen Meshes erscheinen, die sie haben: in Ruhe oder mit Keys in einem Clip.</translation>
    </message>
    <message>
        <source>Amounts: one for each shape, or one for all</source>
        <translation>Anteile: einer je Form oder einer für alle</translation>
    </message>
    <message>
        <source>Give one amount for each shape, or one for all.</source>
        <translation>Geben Sie einen Anteil je Form oder einen für alle an.</translation>
    </message>
    <message>
        <source>Rename Shape</source>
        <translation>Form umbenennen</translation>
    </message>
    <message>
        <source>Renames a shape. Its keys and drivers stay.</source>
        <translation>Benennt eine Form um. Ihre Keys und Treiber bleiben.</translation>
    </message>
    <message>
        <source>Only on these meshes, to part them from the others</source>
        <translation>Nur auf diesen Meshes, um sie von den anderen zu trennen</translation>
    </message>
    <message>
        <source>“%1” has a shape named “%2” already.</source>
        <translation>„%1“ hat bereits eine Form namens „%2“.</translation>
    </message>
    <message>
        <source>Group Shapes</source>
        <translation>Formen gruppieren</translation>
    </message>
    <message>
        <source>Lists shapes under a heading of your own. With none, their names decide.</source>
        <translation>Listet Formen unter einer eigenen Überschrift. Ohne eine entscheiden ihre Namen.</translation>
    </message>
    <message>
        <source>Duplicate Shape</source>
        <translation>Form duplizieren</translation>
    </message>
    <message>
        <source>Adds a copy of a shape, without its keys and drivers.</source>
        <translation>Fügt eine Kopie einer Form hinzu, ohne ihre Keys und Treiber.</translation>
    </message>
    <message>
        <source>Mirror Shape</source>
        <translation>Form spiegeln</translation>
    </message>
    <message>
        <source>Makes a shape&apos;s twin on the other side its mirror image, with the same drivers. A twin that is missing is added.</source>
        <translation>Macht das Gegenstück einer Form zu ihrem Spiegelbild, mit denselben Treibern. Ein fehlendes wird hinzugefügt.</translation>
    </message>
    <message>
        <source>Name of the twin, if not the usual one</source>
        <translation>Name des Gegenstücks, falls nicht der übliche</translation>
    </message>
    <message>
        <source>“%1” moves nothing yet.</source>
        <translation>„%1“ bewegt noch nichts.</translation>
    </message>
    <message>
        <source>Split into Left and Right</source>
        <translation>In links und rechts teilen</translation>
    </message>
    <message>
        <source>Adds a shape&apos;s left and right halves as shapes of their own. Together they make the whole.</source>
        <translation>Fügt die linke und die rechte Hälfte einer Form als eigene Formen hinzu. Zusammen ergeben sie das Ganze.</translation>
    </message>
    <message>
        <source>Width of the blend at the middle</source>
        <translation>Breite des Übergangs in der Mitte</translation>
    </message>
    <message>
        <source>“%1” is of one side already.</source>
        <translation>„%1“ gehört bereits zu einer Seite.</translation>
    </message>
    <message>
        <source>Delete Shapes</source>
        <translation>Formen löschen</translation>
    </message>
    <message>
        <source>Deletes shapes with their keys and drivers.</source>
        <translation>Löscht Formen mit ihren Keys und Treibern.</translation>
    </message>
    <message>
        <source>Much of the skin that “%1” took might belong to “%2”. Bend both, and paint what is wrong.</source>
        <translation>Ein großer Teil der Haut von „%1“ könnte zu „%2“ gehören. Beugen Sie beide und übermalen Sie, was falsch ist.</translation>
    </message>
    <message>
        <source>Much of the skin that “%1” took has no bone inside it. Bend it, and paint what is wrong.</source>
        <translation>In einem großen Teil der Haut von „%1“ liegt kein Knochen. Beugen Sie es und übermalen Sie, was falsch ist.</translation>
    </message>
    <message>
        <source>Improve Skin</source>
        <translation>Skin verbessern</translation>
    </message>
    <message>
        <source>Refits the weights, with helper joints and corrective shapes, so that bent and twisted flesh keeps its thickness in any engine.</source>
        <translation>Passt die Gewichte mit Hilfsgelenken und Korrekturformen so an, dass gebeugte und verdrehte Glieder in jeder Engine ihre Dicke behalten.</translation>
    </message>
    <message>
        <source>Most helper joints</source>
        <translation>Höchstzahl an Hilfsgelenken</translation>
    </message>
    <message>
        <source>Most corrective shapes</source>
        <translation>Höchstzahl an Korrekturformen</translation>
    </message>
    <message>
        <source>Most joints to a vertex</source>
        <translation>Höchstzahl an Gelenken je Vertex</translation>
    </message>
    <message>
        <source>Helpers may move and scale</source>
        <translation>Hilfsgelenke verschieben, skalieren</translation>
    </message>
    <message>
        <source>Learn from the clips too</source>
        <translation>Auch aus den Clips lernen</translation>
    </message>
    <message>
        <source>Remove Improvement</source>
        <translation>Verbesserung entfernen</translation>
    </message>
    <message>
        <source>Takes back Improve Skin: its helper joints, its shapes and its weights.</source>
        <translation>Nimmt „Skin verbessern“ zurück: die Hilfsgelenke, die Formen und die Gewichte.</translation>
    </message>
    <message>
        <source>The skin has not been improved.</source>
        <translation>Der Skin wurde nicht verbessert.</translation>
    </message>
    <message>
        <source>Also the shapes that they lack</source>
        <translation>Auch die Formen, die ihnen fehlen</translation>
    </message>
    <message>
        <source>Add Cycle</source>
        <translation>Zyklus hinzufügen</translation>
    </message>
    <message>
        <source>Makes a looping walk, run, flight or other cycle from the character&apos;s parts and proportions, as a few keys on its controls.</source>
        <translation>Erzeugt aus Körperteilen und Proportionen einen Geh-, Lauf-, Flug- oder anderen Zyklus mit wenigen Keys auf den Controllern.</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Stehen</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Laufen</translation>
    </message>
    <message>
        <source>Trot</source>
        <translation>Traben</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Swim</source>
        <translation>Schwimmen</translation>
    </message>
    <message>
        <source>Slither</source>
        <translation>Schlängeln</translation>
    </message>
    <message>
        <source>Speed, times the natural one</source>
        <translation>Tempo, als Vielfaches des natürlichen</translation>
    </message>
    <message>
        <source>Stride, times the natural one</source>
        <translation>Schrittlänge, als Vielfaches der natürlichen</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Federn</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>Schwung</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Arm swing</source>
        <translation>Armschwung</translation>
    </message>
    <message>
        <source>Clip to make anew; none adds one</source>
        <translation>Neu zu erzeugender Clip; keiner fügt einen hinzu</translation>
    </message>
    <message>
        <source>“%1” lasts %2 frames, and goes %3 m/s.</source>
        <translation>„%1“ dauert %2 Frames und erreicht %3 m/s.</translation>
    </message>
    <message>
        <source>Speed; at first it is the usual one of the takes</source>
        <translation>Tempo; anfangs das übliche der Takes</translation>
    </message>
    <message>
        <source>The camera to look through</source>
        <translation>Die Kamera, durch die gesehen wird</translation>
    </message>
    <message>
        <source>A playblast is .mp4, .gif or numbered .png files, so “%1” cannot be written.</source>
        <translation>Ein Playblast ist .mp4, .gif oder eine Folge von .png-Dateien, daher kann „%1“ nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Draws a clip of FILE as an MP4, a GIF or numbered PNG files, and quits. The flags below go with it.</source>
        <translation>Zeichnet einen Clip aus FILE als MP4, GIF oder nummerierte PNG-Dateien und beendet sich. Die folgenden Optionen gehören dazu.</translation>
    </message>
    <message>
        <source>The reference “%1” cannot be played. %2</source>
        <translation>Die Referenz „%1“ kann nicht abgespielt werden. %2</translation>
    </message>
    <message>
        <source>Videos and sounds need the program ffmpeg, which is not installed.</source>
        <translation>Videos und Ton brauchen das Programm ffmpeg, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>ffmpeg says: %1</source>
        <translation>ffmpeg meldet: %1</translation>
    </message>
    <message>
        <source>The references, trails, ghosts or buffer curves are damaged.</source>
        <translation>Die Referenzen, Bahnen, Geister oder Pufferkurven sind beschädigt.</translation>
    </message>
    <message>
        <source>The camera “%1” has an impossible lens.</source>
        <translation>Die Kamera „%1“ hat ein unmögliches Objektiv.</translation>
    </message>
    <message>
        <source>The layer “%1” changed with “%2”, so other clips no longer share it.</source>
        <translation>Der Layer „%1“ hat sich mit „%2“ geändert, daher teilen ihn andere Clips nicht mehr.</translation>
    </message>
    <message>
        <source>“%1” rests so far from its bind pose that its skin is flattened in places. Those change at rest too.</source>
        <translation>„%1“ ruht so weit von der Bindepose entfernt, dass die Haut stellenweise flachgedrückt ist. Diese Stellen ändern sich auch in Ruhe.</translation>
    </message>
    <message>
        <source>The range is too long to be keyed frame by frame.</source>
        <translation>Der Bereich ist zu lang, um Frame für Frame Keys zu setzen.</translation>
    </message>
    <message>
        <source>%1 lights were dropped; their nodes remain.</source>
        <translation>%1 Lichter wurden verworfen; ihre Knoten bleiben.</translation>
    </message>
    <message>
        <source>The camera “%1” no longer follows its target. Bake it into keys before exporting, or use Add Aim.</source>
        <translation>Die Kamera „%1“ folgt ihrem Ziel nicht mehr. Backen Sie sie vor dem Export in Keys, oder fügen Sie ein Aim hinzu.</translation>
    </message>
    <message>
        <source>The light “%1” was left out; its node remains.</source>
        <translation>Das Licht „%1“ wurde ausgelassen; sein Knoten bleibt.</translation>
    </message>
    <message>
        <source>“%1” is no camera in the file, since FBX has it as a bone or a mesh.</source>
        <translation>„%1“ ist in der Datei keine Kamera, da FBX es als Knochen oder Mesh führt.</translation>
    </message>
    <message>
        <source>The reference “%1” is missing. Find Missing References looks for it in another folder.</source>
        <translation>Die Referenz „%1“ fehlt. „Fehlende Referenzen suchen“ sucht sie in einem anderen Ordner.</translation>
    </message>
    <message>
        <source>Set Tangents of New Keys</source>
        <translation>Tangenten neuer Keys festlegen</translation>
    </message>
    <message>
        <source>Chooses the tangents that keys get from now on.</source>
        <translation>Wählt die Tangenten, die Keys ab jetzt bekommen.</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>Neue Keys</translation>
    </message>
    <message>
        <source>Like the others</source>
        <translation>Wie die anderen</translation>
    </message>
    <message>
        <source>Buffer Curves</source>
        <translation>Pufferkurven</translation>
    </message>
    <message>
        <source>Keeps a copy of nodes&apos; curves to compare with, swaps them with that copy, or forgets it.</source>
        <translation>Merkt eine Kopie der Kurven von Knoten zum Vergleich, tauscht sie mit dieser Kopie oder verwirft sie.</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>No curves have been kept to swap with.</source>
        <translation>Es wurden keine Kurven zum Tauschen gemerkt.</translation>
    </message>
    <message>
        <source>Pin Trail</source>
        <translation>Bahn fixieren</translation>
    </message>
    <message>
        <source>Keeps the path of a node, or of any point on it, in view whatever is selected.</source>
        <translation>Zeigt die Bahn eines Knotens oder eines Punkts darauf, unabhängig von der Auswahl.</translation>
    </message>
    <message>
        <source>Point, in each node&apos;s own space</source>
        <translation>Punkt, im eigenen Raum jedes Knotens</translation>
    </message>
    <message>
        <source>Unpin Trails</source>
        <translation>Bahnen lösen</translation>
    </message>
    <message>
        <source>Removes the pinned trails of some nodes, or of all.</source>
        <translation>Entfernt die fixierten Bahnen einiger oder aller Knoten.</translation>
    </message>
    <message>
        <source>Pin Ghost</source>
        <translation>Geist fixieren</translation>
    </message>
    <message>
        <source>Keeps a ghost of one frame of a clip in view, or of a whole clip that plays along.</source>
        <translation>Zeigt dauerhaft den Geist eines Frames oder eines ganzen Clips, der mitläuft.</translation>
    </message>
    <message>
        <source>Time; none plays along</source>
        <translation>Zeit; ohne läuft er mit</translation>
    </message>
    <message>
        <source>Unpin Ghosts</source>
        <translation>Geister lösen</translation>
    </message>
    <message>
        <source>Removes one pinned ghost, or all.</source>
        <translation>Entfernt einen fixierten Geist oder alle.</translation>
    </message>
    <message>
        <source>Ghost, counted from 0; none is all</source>
        <translation>Geist, ab 0 gezählt; ohne alle</translation>
    </message>
    <message>
        <source>There is no ghost %1.</source>
        <translation>Es gibt keinen Geist %1.</translation>
    </message>
    <message>
        <source>Front picture</source>
        <translation>Vorderbild</translation>
    </message>
    <message>
        <source>Side picture</source>
        <translation>Seitenbild</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Set Reference</source>
        <translation>Referenz festlegen</translation>
    </message>
    <message>
        <source>Puts a picture behind the character, or gives a clip a video, an image sequence or a sound.</source>
        <translation>Stellt ein Bild hinter die Figur oder gibt einem Clip ein Video, eine Bildfolge oder einen Ton.</translation>
    </message>
    <message>
        <source>Begins at</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>Es gibt keine Datei „%1“.</translation>
    </message>
    <message>
        <source>Remove Reference</source>
        <translation>Referenz entfernen</translation>
    </message>
    <message>
        <source>Takes a picture, a video or a sound out of the project. Its file stays.</source>
        <translation>Nimmt ein Bild, ein Video oder einen Ton aus dem Projekt. Die Datei bleibt.</translation>
    </message>
    <message>
        <source>Find Missing References</source>
        <translation>Fehlende Referenzen suchen</translation>
    </message>
    <message>
        <source>Looks in a folder, and those under it, for the references whose files are missing.</source>
        <translation>Sucht in einem Ordner und seinen Unterordnern nach Referenzen, deren Dateien fehlen.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be read: %2</source>
        <translation>Der Ordner „%1“ kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>“%1” is not in “%2”.</source>
        <translation>„%1“ ist nicht in „%2“.</translation>
    </message>
    <message>
        <source>There are several files “%1” in “%2”. Choose a folder that has only the right one.</source>
        <translation>In „%2“ gibt es mehrere Dateien „%1“. Wählen Sie einen Ordner, der nur die richtige enthält.</translation>
    </message>
    <message>
        <source>No clip was changed, because of “%1”: %2</source>
        <translation>Kein Clip wurde geändert, wegen „%1“: %2</translation>
    </message>
    <message>
        <source>Export as Additive</source>
        <translation>Additiv exportieren</translation>
    </message>
    <message>
        <source>Has a clip exported as its difference from a pose, for an engine to add to other motion.</source>
        <translation>Lässt einen Clip als Differenz zu einer Pose exportieren, die eine Engine zu anderer Bewegung addiert.</translation>
    </message>
    <message>
        <source>The clip that has the pose; none is the same one</source>
        <translation>Der Clip mit der Pose; ohne derselbe</translation>
    </message>
    <message>
        <source>Time of the pose</source>
        <translation>Zeit der Pose</translation>
    </message>
    <message>
        <source>Few keys, on frames; else exact between frames too</source>
        <translation>Wenige Keys, auf Frames; sonst auch dazwischen genau</translation>
    </message>
    <message>
        <source>Group Clips</source>
        <translation>Clips gruppieren</translation>
    </message>
    <message>
        <source>Lists clips under one heading. An empty name takes them out of their group.</source>
        <translation>Führt Clips unter einer Überschrift auf. Ein leerer Name nimmt sie aus ihrer Gruppe.</translation>
    </message>
    <message>
        <source>Rename Clips</source>
        <translation>Clips umbenennen</translation>
    </message>
    <message>
        <source>Renames several clips. In the pattern, * is the old name and ## counts from 01.</source>
        <translation>Benennt mehrere Clips um. Im Muster ist * der alte Name, und ## zählt ab 01.</translation>
    </message>
    <message>
        <source>Split Clip</source>
        <translation>Clip teilen</translation>
    </message>
    <message>
        <source>Adds a clip for each of several ranges of one, starting on frame 0. The original stays.</source>
        <translation>Erstellt aus mehreren Bereichen eines Clips je einen Clip, der bei Frame 0 beginnt. Das Original bleibt.</translation>
    </message>
    <message>
        <source>Where each starts</source>
        <translation>Wo jeder beginnt</translation>
    </message>
    <message>
        <source>Where each ends</source>
        <translation>Wo jeder endet</translation>
    </message>
    <message>
        <source>Their names</source>
        <translation>Ihre Namen</translation>
    </message>
    <message>
        <source>Give one start and one end for each new clip.</source>
        <translation>Geben Sie für jeden neuen Clip einen Anfang und ein Ende an.</translation>
    </message>
    <message>
        <source>Adjust Keys</source>
        <translation>Keys anpassen</translation>
    </message>
    <message>
        <source>Pushes or pulls keys, smooths them, or blends them to the key before or after.</source>
        <translation>Drückt oder zieht Keys, glättet sie oder mischt sie zum Key davor oder danach.</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Drücken</translation>
    </message>
    <message>
        <source>Amount; below 0 pulls, roughens or goes to the key before</source>
        <translation>Stärke; unter 0 zieht, raut auf oder geht zum Key davor</translation>
    </message>
    <message>
        <source>Overlap Keys</source>
        <translation>Keys nachziehen</translation>
    </message>
    <message>
        <source>Makes each node&apos;s keys lag behind those of the node above it, as along a tail or an arm.</source>
        <translation>Lässt die Keys jedes Knotens hinter denen des übergeordneten zurückbleiben, wie an einem Schwanz oder Arm.</translation>
    </message>
    <message>
        <source>Lag from one node to the next</source>
        <translation>Verzögerung von Knoten zu Knoten</translation>
    </message>
    <message>
        <source>Overlap needs the keys of several nodes, one under another.</source>
        <translation>Nachziehen braucht die Keys mehrerer Knoten, die untereinander hängen.</translation>
    </message>
    <message>
        <source>Insert Time</source>
        <translation>Zeit einfügen</translation>
    </message>
    <message>
        <source>Inserts frames after a time, or removes them with their keys. All that comes later moves.</source>
        <translation>Fügt nach einer Zeit Frames ein oder entfernt sie samt ihren Keys. Alles Spätere verschiebt sich.</translation>
    </message>
    <message>
        <source>Frames; below 0 removes them</source>
        <translation>Frames; unter 0 entfernt sie</translation>
    </message>
    <message>
        <source>That frame is no part of “%1”.</source>
        <translation>Dieser Frame gehört nicht zu „%1“.</translation>
    </message>
    <message>
        <source>“%1” has no skeleton to move.</source>
        <translation>„%1“ hat kein Skelett, das bewegt werden könnte.</translation>
    </message>
    <message>
        <source>Make Ballistic</source>
        <translation>Ballistisch machen</translation>
    </message>
    <message>
        <source>Adds a layer that moves the body, in its poses, so that its centre of mass flies on the true parabola from each take-off to its landing.</source>
        <translation>Fügt einen Layer hinzu, der den Körper in seinen Posen so bewegt, dass der Schwerpunkt von jedem Absprung zur Landung auf der echten Parabel fliegt.</translation>
    </message>
    <message>
        <source>Also keep the angular momentum</source>
        <translation>Auch den Drehimpuls erhalten</translation>
    </message>
    <message>
        <source>Take-off</source>
        <translation>Absprung</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Landung</translation>
    </message>
    <message>
        <source>A jump needs a body that has weight, and gravity.</source>
        <translation>Ein Sprung braucht einen Körper mit Gewicht und Schwerkraft.</translation>
    </message>
    <message>
        <source>Give both a take-off and a landing, at least two frames later.</source>
        <translation>Geben Sie einen Absprung und, mindestens zwei Frames später, eine Landung an.</translation>
    </message>
    <message>
        <source>In “%1” the body never leaves the floor and lands again. Give the take-off and the landing yourself.</source>
        <translation>In „%1“ verlässt der Körper nie den Boden und landet wieder. Geben Sie Absprung und Landung selbst an.</translation>
    </message>
    <message>
        <source>No spin takes the body from frame %1 to its landing, so it turns as it did.</source>
        <translation>Keine Drehung bringt den Körper von Frame %1 zur Landung, daher dreht er sich wie bisher.</translation>
    </message>
    <message>
        <source>The jump from frame %1 to %2 takes %3 frames. At the height that it had, it would really take %4.</source>
        <translation>Der Sprung von Frame %1 bis %2 dauert %3 Frames. Bei seiner bisherigen Höhe würde er in Wirklichkeit %4 dauern.</translation>
    </message>
    <message>
        <source>The weight of “%1” has keys. Key it, or remove those.</source>
        <translation>Das Gewicht von „%1“ hat Keys. Setzen Sie einen Key, oder entfernen Sie diese.</translation>
    </message>
    <message>
        <source>Key Layer Weight</source>
        <translation>Key für Layer-Gewicht setzen</translation>
    </message>
    <message>
        <source>Keys how much of a layer plays, or removes such a key.</source>
        <translation>Setzt einen Key dafür, wie stark ein Layer wirkt, oder entfernt ihn.</translation>
    </message>
    <message>
        <source>Weight; none removes the key</source>
        <translation>Gewicht; ohne wird der Key entfernt</translation>
    </message>
    <message>
        <source>Share Layer</source>
        <translation>Layer teilen</translation>
    </message>
    <message>
        <source>Lets a layer serve other clips too, stretched to their lengths. An edit in one is an edit in all.</source>
        <translation>Lässt einen Layer auch in anderen Clips wirken, auf deren Länge gedehnt. Eine Änderung in einem gilt für alle.</translation>
    </message>
    <message>
        <source>Clips; none stops sharing it</source>
        <translation>Clips; ohne endet das Teilen</translation>
    </message>
    <message>
        <source>“%1” has another layer named “%2”. Rename one of the two.</source>
        <translation>„%1“ hat einen anderen Layer namens „%2“. Benennen Sie einen der beiden um.</translation>
    </message>
    <message>
        <source>“%1” cannot get there on every frame. It stays up to %2 mm away.</source>
        <translation>„%1“ kommt nicht in jedem Frame dorthin. Es bleibt bis zu %2 mm entfernt.</translation>
    </message>
    <message>
        <source>Ease over</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>Snap to Node</source>
        <translation>An Knoten einrasten</translation>
    </message>
    <message>
        <source>Puts nodes where another is, on one frame or over a range.</source>
        <translation>Setzt Knoten dorthin, wo ein anderer ist, in einem Frame oder über einen Bereich.</translation>
    </message>
    <message>
        <source>The node that they go to</source>
        <translation>Der Zielknoten</translation>
    </message>
    <message>
        <source>Keep them as far apart as they are now</source>
        <translation>Den jetzigen Abstand beibehalten</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>A range needs a clip.</source>
        <translation>Ein Bereich braucht einen Clip.</translation>
    </message>
    <message>
        <source>Hold in the World</source>
        <translation>In der Welt festhalten</translation>
    </message>
    <message>
        <source>Keys hands, feet or other nodes to stay where they are at the start of a range.</source>
        <translation>Setzt Keys, damit Hände, Füße oder andere Knoten dort bleiben, wo sie am Anfang eines Bereichs sind.</translation>
    </message>
    <message>
        <source>Add Temporary Control</source>
        <translation>Temporären Controller hinzufügen</translation>
    </message>
    <message>
        <source>Moves a node&apos;s motion in one clip to a new control, in any space and about any pivot. Nothing moves differently.</source>
        <translation>Überträgt die Bewegung eines Knotens in einem Clip auf einen neuen Controller, in beliebigem Raum und um einen beliebigen Pivot. Nichts bewegt sich anders.</translation>
    </message>
    <message>
        <source>What carries the control; none is the world</source>
        <translation>Was den Controller trägt; ohne die Welt</translation>
    </message>
    <message>
        <source>Pivot, in the world; none is the node</source>
        <translation>Pivot, in der Welt; ohne der Knoten</translation>
    </message>
    <message>
        <source>The time at which the pivot is there</source>
        <translation>Die Zeit, zu der der Pivot dort ist</translation>
    </message>
    <message>
        <source>“%1” only turns, so it cannot have another pivot.</source>
        <translation>„%1“ dreht sich nur und kann daher keinen anderen Pivot haben.</translation>
    </message>
    <message>
        <source>A control cannot take over “%1”, since a constraint or a scale also moves it. Choose its own control, or bake its constraints first.</source>
        <translation>Ein Controller kann „%1“ nicht übernehmen, da auch ein Constraint oder eine Skalierung es bewegt. Wählen Sie seinen eigenen Controller, oder backen Sie zuerst seine Constraints.</translation>
    </message>
    <message>
        <source>Bake Back</source>
        <translation>Zurückbacken</translation>
    </message>
    <message>
        <source>Keys what follows a temporary control to move the same without it, and deletes the control.</source>
        <translation>Setzt Keys, damit sich alles, was einem temporären Controller folgt, ohne ihn gleich bewegt, und löscht ihn.</translation>
    </message>
    <message>
        <source>The temporary control</source>
        <translation>Der temporäre Controller</translation>
    </message>
    <message>
        <source>“%1” is not a temporary control.</source>
        <translation>„%1“ ist kein temporärer Controller.</translation>
    </message>
    <message>
        <source>Bake Constraints</source>
        <translation>Constraints backen</translation>
    </message>
    <message>
        <source>Turns what nodes follow, aim at or share in one clip into a few keys on frames, and turns those constraints off there.</source>
        <translation>Macht aus dem Folgen, Zielen und Mitdrehen von Knoten in einem Clip wenige Keys auf Frames und schaltet diese Constraints dort ab.</translation>
    </message>
    <message>
        <source>“%1” follows, aims at and shares nothing in “%2”. For a limb, use Bake to IK or FK.</source>
        <translation>„%1“ folgt, zielt und dreht in „%2“ mit nichts mit. Backen Sie Gliedmaßen zu IK oder FK.</translation>
    </message>
    <message>
        <source>Field of view, bottom to top</source>
        <translation>Bildwinkel, von unten nach oben</translation>
    </message>
    <message>
        <source>“%1” is not a camera.</source>
        <translation>„%1“ ist keine Kamera.</translation>
    </message>
    <message>
        <source>Add Camera</source>
        <translation>Kamera hinzufügen</translation>
    </message>
    <message>
        <source>Adds a camera, by itself or on a joint. On a head it sees what the character does.</source>
        <translation>Fügt eine Kamera hinzu, frei oder an einem Gelenk. Am Kopf sieht sie, was die Figur sieht.</translation>
    </message>
    <message>
        <source>The node that carries it</source>
        <translation>Der Knoten, der sie trägt</translation>
    </message>
    <message>
        <source>The place that it looks at</source>
        <translation>Der Ort, auf den sie blickt</translation>
    </message>
    <message>
        <source>A camera cannot look at its own place.</source>
        <translation>Eine Kamera kann nicht auf ihren eigenen Ort blicken.</translation>
    </message>
    <message>
        <source>Change Camera</source>
        <translation>Kamera ändern</translation>
    </message>
    <message>
        <source>Changes a camera&apos;s field of view or its frame.</source>
        <translation>Ändert den Bildwinkel oder das Format einer Kamera.</translation>
    </message>
    <message>
        <source>Width over height; 0 takes the window&apos;s</source>
        <translation>Breite durch Höhe; 0 nimmt die des Fensters</translation>
    </message>
    <message>
        <source>The nearest that it sees</source>
        <translation>Die kleinste Sichtweite</translation>
    </message>
    <message>
        <source>Clay in place of the materials</source>
        <translation>Clay statt der Materialien</translation>
    </message>
    <message>
        <source>The avatar refers to a node that is not there.</source>
        <translation>Der Avatar verweist auf einen Knoten, den es nicht gibt.</translation>
    </message>
    <message>
        <source>The levels of detail are damaged.</source>
        <translation>Die Detailstufen sind beschädigt.</translation>
    </message>
    <message>
        <source>The imported file has a copyright or licence notice of its own. Exports carry only the project&apos;s.</source>
        <translation>Die importierte Datei hat einen eigenen Urheber- oder Lizenzvermerk. Exporte tragen nur den des Projekts.</translation>
    </message>
    <message>
        <source>“%1” does not switch levels of detail, so all will show at once. Delete it and export again.</source>
        <translation>„%1“ schaltet keine Detailstufen um, daher erscheinen alle zugleich. Löschen Sie die Datei und exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>Level %1 is hardly smaller than the one above, since seams and the outline hold the rest. Delete it, or supply a mesh for it.</source>
        <translation>Stufe %1 ist kaum kleiner als die darüber, da Nähte und Umriss den Rest festhalten. Löschen Sie sie, oder geben Sie ihr ein eigenes Mesh.</translation>
    </message>
    <message>
        <source>compression</source>
        <translation>die Kompression</translation>
    </message>
    <message>
        <source>keeping only the turns of the humanoid&apos;s bones</source>
        <translation>das Behalten nur der Drehungen der Humanoid-Knochen</translation>
    </message>
    <message>
        <source>Raise the tolerance, or do not compress.</source>
        <translation>Erhöhen Sie die Toleranz, oder komprimieren Sie nicht.</translation>
    </message>
    <message>
        <source>VRM animations move only the hips, and turn no other joints than a humanoid&apos;s. Export a GLB to keep all.</source>
        <translation>VRM-Animationen verschieben nur die Hüfte und drehen nur die Gelenke eines Humanoiden. Exportieren Sie ein GLB, um alles zu behalten.</translation>
    </message>
    <message>
        <source>Meshes take %1, shapes %2, keys %3, images %4 and the description %5.</source>
        <translation>Meshes belegen %1, Formen %2, Keys %3, Bilder %4 und die Beschreibung %5.</translation>
    </message>
    <message>
        <source>Level %1 has %2 triangles on %3 joints. In motion it is %4 mm off on average, and %5 mm at worst.</source>
        <translation>Stufe %1 hat %2 Dreiecke an %3 Gelenken. In Bewegung weicht sie im Mittel um %4 mm ab, höchstens um %5 mm.</translation>
    </message>
    <message>
        <source>VRM has no constraint for what moves %1 joints, such as “%2”, so they only follow their parents.</source>
        <translation>VRM hat kein Constraint für das, was %1 Gelenke wie „%2“ bewegt, daher folgen sie nur ihren Eltern.</translation>
    </message>
    <message>
        <source>The collider on “%1” was left out, since VRM has no planes.</source>
        <translation>Der Collider an „%1“ wurde ausgelassen, da VRM keine Ebenen kennt.</translation>
    </message>
    <message>
        <source>Live springs swing by %1 mm on average. At 60 frames a second they are %2 mm from the project&apos;s on average, and %3 mm at worst.</source>
        <translation>Live-Federn schwingen im Mittel um %1 mm. Bei 60 Bildern pro Sekunde weichen sie im Mittel um %2 mm von denen des Projekts ab, höchstens um %3 mm.</translation>
    </message>
    <message>
        <source>VRM holds only bipeds, with hips and two arms and legs of two bones each. If this is one, correct it on the Parts page.</source>
        <translation>VRM fasst nur Zweibeiner mit Hüfte sowie zwei Armen und Beinen aus je zwei Knochen. Wenn dies einer ist, korrigieren Sie ihn auf der Seite Körperteile.</translation>
    </message>
    <message>
        <source>The file gains the bone %1, which VRM requires.</source>
        <translation>Die Datei erhält den Knochen %1, den VRM verlangt.</translation>
    </message>
    <message>
        <source>The avatar names no author. Give one with Avatar Terms (the operation “set-avatar”).</source>
        <translation>Der Avatar nennt keinen Autor. Geben Sie einen unter Avatar-Bedingungen an (Operation „set-avatar“).</translation>
    </message>
    <message>
        <source>The avatar&apos;s terms let only its authors modify it.</source>
        <translation>Nach den Bedingungen des Avatars dürfen ihn nur seine Autoren ändern.</translation>
    </message>
    <message>
        <source>With every bone of the humanoid turned by 40° and the constraints live, the skin is at most %1 mm from the project&apos;s.</source>
        <translation>Wird jeder Knochen des Humanoiden bei aktiven Constraints um 40° gedreht, weicht die Haut höchstens %1 mm von der des Projekts ab.</translation>
    </message>
    <message>
        <source>A VRM holds one character. Choose which to export.</source>
        <translation>Ein VRM fasst eine Figur. Wählen Sie, welche exportiert wird.</translation>
    </message>
    <message>
        <source>A VRM holds no clips. Export them as .vrma.</source>
        <translation>Ein VRM enthält keine Clips. Exportieren Sie sie als .vrma.</translation>
    </message>
    <message>
        <source>%1 does not read visibility from glTF by itself, so “%2” will always show.</source>
        <translation>%1 liest Sichtbarkeit nicht von selbst aus glTF, daher ist „%2“ immer zu sehen.</translation>
    </message>
    <message>
        <source>This format or engine cannot hold it so.</source>
        <translation>Dieses Format oder diese Engine kann es so nicht aufnehmen.</translation>
    </message>
    <message>
        <source>A larger tolerance makes it smaller.</source>
        <translation>Eine größere Toleranz macht die Datei kleiner.</translation>
    </message>
    <message>
        <source>Tick Compress, or give --compress true.</source>
        <translation>Aktivieren Sie Komprimieren, oder geben Sie --compress true an.</translation>
    </message>
    <message>
        <source>“%1” takes %2, and the file that was opened was compressed to %3. %4</source>
        <translation>„%1“ belegt %2, und die geöffnete Datei war auf %3 komprimiert. %4</translation>
    </message>
    <message>
        <source>A VRM animation holds a clip, and there is none to write.</source>
        <translation>Eine VRM-Animation enthält einen Clip, und es gibt keinen zu schreiben.</translation>
    </message>
    <message>
        <source>%1 cannot read meshopt compression, so the file is only quantised.</source>
        <translation>%1 kann keine meshopt-Kompression lesen, daher wird die Datei nur quantisiert.</translation>
    </message>
    <message>
        <source>“%1” is not compressed, since only glTF can be.</source>
        <translation>„%1“ ist nicht komprimiert, da das nur mit glTF geht.</translation>
    </message>
    <message>
        <source>What “%1” animates of materials, lights or lenses was left out, since only glTF holds it.</source>
        <translation>Was „%1“ an Materialien, Lichtern oder Objektiven animiert, wurde ausgelassen, da nur glTF es aufnimmt.</translation>
    </message>
    <message>
        <source>Its extension is not one that Sinew reads, such as .sinew, .glb, .gltf, .vrm, .bvh, .fbx, .dae, .obj, .ply or .stl.</source>
        <translation>Seine Endung ist keine, die Sinew liest, wie .sinew, .glb, .gltf, .vrm, .bvh, .fbx, .dae, .obj, .ply oder .stl.</translation>
    </message>
    <message>
        <source>“%1” is a VRM, which states its own axes, so those given were not used.</source>
        <translation>„%1“ ist ein VRM, das seine Achsen selbst angibt, daher wurden die angegebenen nicht verwendet.</translation>
    </message>
    <message>
        <source>The clip “%1” animates something that Sinew cannot keep; that part was dropped.</source>
        <translation>Der Clip „%1“ animiert etwas, das Sinew nicht behalten kann; dieser Teil wurde verworfen.</translation>
    </message>
    <message>
        <source>The constraint on “%1” is damaged and was dropped.</source>
        <translation>Das Constraint an „%1“ ist beschädigt und wurde verworfen.</translation>
    </message>
    <message>
        <source>Its constraints were dropped. %1</source>
        <translation>Seine Constraints wurden verworfen. %1</translation>
    </message>
    <message>
        <source>The expression “%1” names a morph target that is not there.</source>
        <translation>Der Ausdruck „%1“ nennt ein Morph-Target, das es nicht gibt.</translation>
    </message>
    <message>
        <source>Avatar Terms</source>
        <translation>Avatar-Bedingungen</translation>
    </message>
    <message>
        <source>Says whose a VRM export is, and what may be done with it. Terms that came with a mesh can be narrowed, but not widened.</source>
        <translation>Gibt an, wem ein VRM-Export gehört und was damit erlaubt ist. Bedingungen, die mit einem Mesh kamen, lassen sich einengen, aber nicht erweitern.</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Copyright</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>URL of further terms</source>
        <translation>URL weiterer Bedingungen</translation>
    </message>
    <message>
        <source>Who may wear it</source>
        <translation>Wer ihn tragen darf</translation>
    </message>
    <message>
        <source>Only its authors</source>
        <translation>Nur seine Autoren</translation>
    </message>
    <message>
        <source>Those with a licence</source>
        <translation>Wer eine Lizenz hat</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Commercial use</source>
        <translation>Kommerzielle Nutzung</translation>
    </message>
    <message>
        <source>By individuals</source>
        <translation>Durch Einzelpersonen</translation>
    </message>
    <message>
        <source>By companies too</source>
        <translation>Auch durch Firmen</translation>
    </message>
    <message>
        <source>Modification</source>
        <translation>Bearbeitung</translation>
    </message>
    <message>
        <source>Prohibited</source>
        <translation>Verboten</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>May be passed on too</source>
        <translation>Darf auch weitergegeben werden</translation>
    </message>
    <message>
        <source>May be redistributed</source>
        <translation>Darf weiterverteilt werden</translation>
    </message>
    <message>
        <source>Needs no credit</source>
        <translation>Braucht keine Nennung</translation>
    </message>
    <message>
        <source>Very violent use</source>
        <translation>Sehr gewalttätige Nutzung</translation>
    </message>
    <message>
        <source>Very sexual use</source>
        <translation>Sehr sexuelle Nutzung</translation>
    </message>
    <message>
        <source>Political or religious use</source>
        <translation>Politische oder religiöse Nutzung</translation>
    </message>
    <message>
        <source>Antisocial or hateful use</source>
        <translation>Unsoziale oder hasserfüllte Nutzung</translation>
    </message>
    <message>
        <source>Open or import a mesh first.</source>
        <translation>Öffnen oder importieren Sie zuerst ein Mesh.</translation>
    </message>
    <message>
        <source>That would allow more than the authors of its meshes do.</source>
        <translation>Das würde mehr erlauben als die Autoren seiner Meshes.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>There is no level %1.</source>
        <translation>Es gibt keine Stufe %1.</translation>
    </message>
    <message>
        <source>Add Levels of Detail</source>
        <translation>Detailstufen hinzufügen</translation>
    </message>
    <message>
        <source>Adds lower levels of the meshes. Every export makes them afresh, so they follow the weights and shapes.</source>
        <translation>Fügt niedrigere Stufen der Meshes hinzu. Jeder Export erzeugt sie neu, sodass sie Gewichten und Formen folgen.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Share of the triangles of the level above</source>
        <translation>Anteil der Dreiecke der Stufe darüber</translation>
    </message>
    <message>
        <source>Share of its joints</source>
        <translation>Anteil ihrer Gelenke</translation>
    </message>
    <message>
        <source>Most influences; 0 keeps all</source>
        <translation>Höchstzahl der Einflüsse; 0 behält alle</translation>
    </message>
    <message>
        <source>There can be at most %1 lower levels.</source>
        <translation>Es kann höchstens %1 niedrigere Stufen geben.</translation>
    </message>
    <message>
        <source>Change Level of Detail</source>
        <translation>Detailstufe ändern</translation>
    </message>
    <message>
        <source>Changes how a lower level is made, or where it takes over.</source>
        <translation>Ändert, wie eine niedrigere Stufe erzeugt wird oder wo sie übernimmt.</translation>
    </message>
    <message>
        <source>Share of the triangles</source>
        <translation>Anteil der Dreiecke</translation>
    </message>
    <message>
        <source>Share of the joints</source>
        <translation>Anteil der Gelenke</translation>
    </message>
    <message>
        <source>Shown below this share of the screen&apos;s height</source>
        <translation>Gezeigt unter diesem Anteil der Bildschirmhöhe</translation>
    </message>
    <message>
        <source>Delete Level of Detail</source>
        <translation>Detailstufe löschen</translation>
    </message>
    <message>
        <source>Deletes a lower level, with any meshes of your own that are in it.</source>
        <translation>Löscht eine niedrigere Stufe samt eigenen Meshes darin.</translation>
    </message>
    <message>
        <source>Use as Level of Detail</source>
        <translation>Als Detailstufe verwenden</translation>
    </message>
    <message>
        <source>Has meshes of your own stand in for others at a lower level. Unless they are bound, they get those meshes&apos; weights and shapes.</source>
        <translation>Lässt eigene Meshes auf einer niedrigeren Stufe andere vertreten. Sind sie nicht gebunden, erhalten sie deren Gewichte und Formen.</translation>
    </message>
    <message>
        <source>The meshes that they replace; none means all that are bound</source>
        <translation>Die Meshes, die sie ersetzen; keine heißt alle gebundenen</translation>
    </message>
    <message>
        <source>A lower level needs other meshes of the full level to stand in for, and can hold no joints.</source>
        <translation>Eine niedrigere Stufe braucht andere Meshes der vollen Stufe, die sie vertritt, und kann keine Gelenke enthalten.</translation>
    </message>
    <message>
        <source>Spend the tolerance on a smaller glTF file</source>
        <translation>Die Toleranz für eine kleinere glTF-Datei nutzen</translation>
    </message>
    <message>
        <source>Show or Hide in the Game</source>
        <translation>Im Spiel zeigen oder verbergen</translation>
    </message>
    <message>
        <source>Switches nodes and all under them on or off in the game, or keys that in a clip.</source>
        <translation>Schaltet Knoten und alles darunter im Spiel ein oder aus, oder setzt dafür einen Key in einem Clip.</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Clip; none sets it for all</source>
        <translation>Clip; keiner setzt es für alle</translation>
    </message>
    <message>
        <source>Another program has it open. Close it there and try again.</source>
        <translation>Ein anderes Programm hat die Datei geöffnet. Schließen Sie sie dort, und versuchen Sie es erneut.</translation>
    </message>
</context>
<context>
    <name>sinew::MessageList</name>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Nothing has gone wrong. Warnings are listed here.</source>
        <translation>Bisher gab es keine Probleme. Warnungen erscheinen hier.</translation>
    </message>
</context>
<context>
    <name>sinew::Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Posed but not keyed: %L1</source>
        <translation>Posiert, aber ohne Key: %L1</translation>
    </message>
    <message>
        <source>Joints in the test pose: %L1</source>
        <translation>Gelenke in der Testpose: %L1</translation>
    </message>
</context>
<context>
    <name>sinew::NumberField</name>
    <message>
        <source>%1
Drag sideways, or click and type.</source>
        <translation>%1
Seitwärts ziehen oder klicken und eingeben.</translation>
    </message>
</context>
<context>
    <name>sinew::OperationDialog</name>
    <message>
        <source>%1: %L2 clips</source>
        <translation>%1: %L2 Clips</translation>
    </message>
</context>
<context>
    <name>sinew::OutsideFilesDialog</name>
    <message>
        <source>Files Outside the Model&apos;s Folder</source>
        <translation>Dateien außerhalb des Modellordners</translation>
    </message>
    <message>
        <source>Those that are not ticked are left out.</source>
        <translation>Dateien ohne Häkchen werden weggelassen.</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>Alle ankreuzen</translation>
    </message>
    <message>
        <source>Lets the model read every file in the list.</source>
        <translation>Erlaubt dem Modell, jede Datei der Liste zu lesen.</translation>
    </message>
    <message>
        <source>%1 names these files. What you tick becomes part of the project and of its exports, so tick only what belongs to the model.</source>
        <translation>%1 nennt diese Dateien. Was Sie ankreuzen, wird Teil des Projekts und seiner Exporte; kreuzen Sie also nur an, was zum Modell gehört.</translation>
    </message>
</context>
<context>
    <name>sinew::PartBar</name>
    <message>
        <source>Choose a part, and click the limb that it is to fill.</source>
        <translation>Wählen Sie ein Körperteil und klicken Sie auf die Gliedmaße, die es füllen soll.</translation>
    </message>
    <message>
        <source>Add a part…</source>
        <translation>Teil hinzufügen…</translation>
    </message>
    <message>
        <source>What the selected part is</source>
        <translation>Was das gewählte Körperteil ist</translation>
    </message>
    <message>
        <source>How the leg stands: on its sole, on its toes, or out to the side</source>
        <translation>Wie das Bein steht: auf der Sohle, auf den Zehen oder seitlich abgespreizt</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Gelenke</translation>
    </message>
    <message>
        <source>The number of joints in the selected part</source>
        <translation>Die Zahl der Gelenke im gewählten Körperteil</translation>
    </message>
    <message>
        <source>Fingers</source>
        <translation>Finger</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>Twist</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Removes the selected part (Delete).</source>
        <translation>Entfernt das gewählte Körperteil (Entf).</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>Beinstellung</translation>
    </message>
</context>
<context>
    <name>sinew::PartTool</name>
    <message>
        <source>Build a skeleton first.</source>
        <translation>Erstellen Sie zuerst ein Skelett.</translation>
    </message>
    <message>
        <source>Click a limb: fit the part into it · Shift: one side only · Esc: cancel</source>
        <translation>Gliedmaße anklicken: Körperteil einpassen · Umschalt: nur eine Seite · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Click: select a part · Delete: remove it</source>
        <translation>Klick: Körperteil wählen · Entf: entfernen</translation>
    </message>
</context>
<context>
    <name>sinew::PartsPanel</name>
    <message>
        <source>Parts</source>
        <translation>Körperteile</translation>
    </message>
    <message>
        <source>Click a part or a joint to select it, then correct it below.</source>
        <translation>Klicken Sie auf ein Körperteil oder Gelenk, um es auszuwählen, und korrigieren Sie es unten.</translation>
    </message>
    <message>
        <source>The part of the body that the selected joints are in</source>
        <translation>Das Körperteil, zu dem die ausgewählten Gelenke gehören</translation>
    </message>
    <message>
        <source>The character&apos;s own side, whatever the names say</source>
        <translation>Die Seite aus Sicht der Figur, unabhängig von den Namen</translation>
    </message>
    <message>
        <source>Which of its kind on that side, counted from the front</source>
        <translation>Das wievielte seiner Art auf dieser Seite, von vorn gezählt</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>What the selected joints do there. Roots, tips and markers take no skin weight.</source>
        <translation>Was die ausgewählten Gelenke dort tun. Wurzeln, Spitzen und Marker erhalten kein Skin-Gewicht.</translation>
    </message>
    <message>
        <source>Built like a person.</source>
        <translation>Gebaut wie ein Mensch.</translation>
    </message>
    <message>
        <source>Built like a person, but not every limb was found. Takes of people need them all.</source>
        <translation>Gebaut wie ein Mensch, doch nicht alle Gliedmaßen wurden gefunden. Takes von Menschen brauchen alle.</translation>
    </message>
    <message>
        <source>A creature. Legs: %L1</source>
        <translation>Ein Tier. Beine: %L1</translation>
    </message>
    <message>
        <source>Its names have left and right swapped.</source>
        <translation>In den Namen sind links und rechts vertauscht.</translation>
    </message>
    <message>
        <source>Use Auto-Rig or draw joints, and the character&apos;s parts appear here.</source>
        <translation>Verwenden Sie „Auto-Rig“ oder zeichnen Sie Gelenke; dann erscheinen hier die Körperteile der Figur.</translation>
    </message>
</context>
<context>
    <name>sinew::PathTool</name>
    <message>
        <source>Click or drag on the floor: extend the path · Drag a point or the line: reshape · Right-click a point: remove</source>
        <translation>Klick oder Ziehen am Boden: Pfad verlängern · Punkt oder Linie ziehen: umformen · Rechtsklick auf Punkt: entfernen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>sinew::PhysicsFeature</name>
    <message>
        <source>Physics Tool</source>
        <translation>Physikwerkzeug</translation>
    </message>
    <message>
        <source>Drag the handles of springs, colliders, ramps and balls.</source>
        <translation>Ziehen Sie die Griffe von Federn, Collidern, Rampen und Bällen.</translation>
    </message>
    <message>
        <source>Ripple Tool</source>
        <translation>Wellenwerkzeug</translation>
    </message>
    <message>
        <source>Poke a mesh, or paint where it ripples.</source>
        <translation>Stoßen Sie ein Mesh an oder malen Sie, wo es Wellen schlägt.</translation>
    </message>
    <message>
        <source>Add Springs</source>
        <translation>Neue Federn</translation>
    </message>
    <message>
        <source>Makes the selected joints, and those under them, swing after their animation.</source>
        <translation>Lässt die ausgewählten Gelenke und die darunter ihrer Animation nachschwingen.</translation>
    </message>
    <message>
        <source>Remove Springs</source>
        <translation>Federn entfernen</translation>
    </message>
    <message>
        <source>From the selected joints and those under them.</source>
        <translation>Von den ausgewählten Gelenken und denen darunter.</translation>
    </message>
    <message>
        <source>Fit Colliders</source>
        <translation>Collider anpassen</translation>
    </message>
    <message>
        <source>Fits spheres and capsules to the whole body, going by its weights.</source>
        <translation>Passt anhand der Gewichte Kugeln und Kapseln an den ganzen Körper an.</translation>
    </message>
    <message>
        <source>Bind a mesh first.</source>
        <translation>Binden Sie zuerst ein Mesh.</translation>
    </message>
    <message>
        <source>Add Collider</source>
        <translation>Neuer Collider</translation>
    </message>
    <message>
        <source>Gives the active node a collider that fits it.</source>
        <translation>Gibt dem aktiven Knoten einen passenden Collider.</translation>
    </message>
    <message>
        <source>Add Ramp</source>
        <translation>Neue Rampe</translation>
    </message>
    <message>
        <source>Adds a sloping board, where a thrown ball comes down.</source>
        <translation>Fügt dort ein schräges Brett hinzu, wo ein geworfener Ball landet.</translation>
    </message>
    <message>
        <source>Remove Colliders</source>
        <translation>Collider entfernen</translation>
    </message>
    <message>
        <source>From the selected nodes.</source>
        <translation>Von den ausgewählten Knoten.</translation>
    </message>
    <message>
        <source>Add Ball</source>
        <translation>Neuer Ball</translation>
    </message>
    <message>
        <source>Adds a ball that leaves the selected joint at this frame. With no joint selected, it is dropped.</source>
        <translation>Fügt einen Ball hinzu, der das ausgewählte Gelenk auf diesem Frame verlässt. Ist kein Gelenk ausgewählt, wird er fallen gelassen.</translation>
    </message>
    <message>
        <source>Throw Now</source>
        <translation>Jetzt werfen</translation>
    </message>
    <message>
        <source>Lets the active node go as a ball at this frame.</source>
        <translation>Lässt den aktiven Knoten auf diesem Frame als Ball los.</translation>
    </message>
    <message>
        <source>Cancel Throw</source>
        <translation>Wurf aufheben</translation>
    </message>
    <message>
        <source>The selected balls play as they are animated in this clip.</source>
        <translation>Die ausgewählten Bälle bewegen sich in diesem Clip so, wie sie animiert sind.</translation>
    </message>
    <message>
        <source>Remove Ball Physics</source>
        <translation>Ballphysik entfernen</translation>
    </message>
    <message>
        <source>The selected nodes are no longer balls.</source>
        <translation>Die ausgewählten Knoten sind dann keine Bälle mehr.</translation>
    </message>
    <message>
        <source>Open or add a mesh first.</source>
        <translation>Öffnen oder erstellen Sie zuerst ein Mesh.</translation>
    </message>
    <message>
        <source>Poke</source>
        <translation>Anstoßen</translation>
    </message>
    <message>
        <source>Then click a mesh to start a ripple at this frame.</source>
        <translation>Klicken Sie dann auf ein Mesh, um auf diesem Frame eine Welle auszulösen.</translation>
    </message>
    <message>
        <source>Paint Mask</source>
        <translation>Maske malen</translation>
    </message>
    <message>
        <source>Then paint where a mesh may ripple.</source>
        <translation>Malen Sie dann, wo ein Mesh Wellen schlagen darf.</translation>
    </message>
    <message>
        <source>Clear Ripple Mask</source>
        <translation>Wellenmaske löschen</translation>
    </message>
    <message>
        <source>Lets the whole mesh ripple.</source>
        <translation>Lässt das ganze Mesh Wellen schlagen.</translation>
    </message>
    <message>
        <source>No mask is painted.</source>
        <translation>Es ist keine Maske gemalt.</translation>
    </message>
    <message>
        <source>Remove Ripples</source>
        <translation>Wellen entfernen</translation>
    </message>
    <message>
        <source>From the mesh, with its mask and all its pokes.</source>
        <translation>Vom Mesh, samt seiner Maske und allen Stößen.</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physik</translation>
    </message>
    <message>
        <source>Select something that has it first.</source>
        <translation>Wählen Sie zuerst etwas aus, das dies besitzt.</translation>
    </message>
    <message>
        <source>Add Swinging Chains</source>
        <translation>Schwingende Ketten hinzufügen</translation>
    </message>
    <message>
        <source>Select the hair, skirt or cape first: its mesh, or its vertices.</source>
        <translation>Wählen Sie zuerst Haar, Rock oder Umhang aus: das Mesh oder seine Vertices.</translation>
    </message>
    <message>
        <source>Centre of Mass</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>Shows it with its path, and whether it is over what touches the floor.</source>
        <translation>Zeigt ihn mit seiner Bahn, und ob er über dem liegt, was den Boden berührt.</translation>
    </message>
    <message>
        <source>Make Ballistic…</source>
        <translation>Ballistisch machen…</translation>
    </message>
</context>
<context>
    <name>sinew::PhysicsForms</name>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>A starting point for the numbers below</source>
        <translation>Ein Ausgangspunkt für die Werte unten</translation>
    </message>
    <message>
        <source>Stiffness: how many times a second the chain swings</source>
        <translation>Steifigkeit: wie oft die Kette pro Sekunde schwingt</translation>
    </message>
    <message>
        <source> Hz</source>
        <translation> Hz</translation>
    </message>
    <message>
        <source>Damping: 0 swings on and on, 1 comes back without overshooting</source>
        <translation>Dämpfung: 0 schwingt immer weiter, 1 kehrt ohne Überschwingen zurück</translation>
    </message>
    <message>
        <source>The share of gravity that pulls it from its animated pose</source>
        <translation>Der Anteil der Schwerkraft, der die Kette aus ihrer animierten Pose zieht</translation>
    </message>
    <message>
        <source>Gusting wind, in metres a second</source>
        <translation>Böiger Wind in Metern pro Sekunde</translation>
    </message>
    <message>
        <source>How far each joint may bend from its animated pose, in degrees</source>
        <translation>Wie weit sich jedes Gelenk aus seiner animierten Pose beugen darf, in Grad</translation>
    </message>
    <message>
        <source>How far it keeps from colliders, in metres</source>
        <translation>Der Abstand zu Collidern in Metern</translation>
    </message>
    <message>
        <source>The collider&apos;s shape</source>
        <translation>Die Form des Colliders</translation>
    </message>
    <message>
        <source>Its radius, in metres</source>
        <translation>Sein Radius in Metern</translation>
    </message>
    <message>
        <source>Its length without any round ends, in metres</source>
        <translation>Seine Länge ohne runde Enden in Metern</translation>
    </message>
    <message>
        <source>Its width, in metres</source>
        <translation>Seine Breite in Metern</translation>
    </message>
    <message>
        <source>Its centre, in the node&apos;s own space</source>
        <translation>Seine Mitte im eigenen Raum des Knotens</translation>
    </message>
    <message>
        <source>Its rotation on the node, in degrees</source>
        <translation>Seine Rotation am Knoten in Grad</translation>
    </message>
    <message>
        <source>Balls and springs stop at height 0.</source>
        <translation>Bälle und Federn stoppen auf Höhe 0.</translation>
    </message>
    <message>
        <source>Gravity, in metres a second squared</source>
        <translation>Schwerkraft in Metern pro Sekunde zum Quadrat</translation>
    </message>
    <message>
        <source> m/s²</source>
        <translation> m/s²</translation>
    </message>
    <message>
        <source>How balls are stepped. Forward Euler gains a little energy as they fly.</source>
        <translation>Wie Bälle berechnet werden. Beim expliziten Euler-Verfahren gewinnen sie im Flug etwas Energie.</translation>
    </message>
    <message>
        <source>The radius that it collides with, in metres</source>
        <translation>Der Kollisionsradius in Metern</translation>
    </message>
    <message>
        <source>Its mass against other balls, in kilograms</source>
        <translation>Seine Masse gegenüber anderen Bällen in Kilogramm</translation>
    </message>
    <message>
        <source> kg</source>
        <translation> kg</translation>
    </message>
    <message>
        <source>The share of its speed that it keeps in a bounce</source>
        <translation>Der Anteil seines Tempos, den er beim Abprallen behält</translation>
    </message>
    <message>
        <source>Friction: 0 slides, 1 grips and rolls</source>
        <translation>Reibung: 0 gleitet, 1 greift und rollt</translation>
    </message>
    <message>
        <source>How soon it stops rolling: 0 never, 1 at once</source>
        <translation>Wie bald er zu rollen aufhört: 0 nie, 1 sofort</translation>
    </message>
    <message>
        <source>The frame at which it is let go</source>
        <translation>Der Frame, auf dem er losgelassen wird</translation>
    </message>
    <message>
        <source>Its starting velocity, in metres a second</source>
        <translation>Seine Anfangsgeschwindigkeit in Metern pro Sekunde</translation>
    </message>
    <message>
        <source>It also keeps the velocity and spin that it had when it was let go.</source>
        <translation>Er behält zusätzlich Geschwindigkeit und Drall, die er beim Loslassen hatte.</translation>
    </message>
    <message>
        <source>The joint that carries the ball until it is let go</source>
        <translation>Das Gelenk, das den Ball trägt, bis er losgelassen wird</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Halter</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>How fast the waves travel, in metres a second</source>
        <translation>Wie schnell sich die Wellen ausbreiten, in Metern pro Sekunde</translation>
    </message>
    <message>
        <source> m/s</source>
        <translation> m/s</translation>
    </message>
    <message>
        <source>How fast the waves die away, per second</source>
        <translation>Wie schnell die Wellen abklingen, pro Sekunde</translation>
    </message>
    <message>
        <source> /s</source>
        <translation> /s</translation>
    </message>
    <message>
        <source>How many times a second a dent springs back by itself</source>
        <translation>Wie oft pro Sekunde eine Delle von selbst zurückfedert</translation>
    </message>
    <message>
        <source>How deep a ball dents it, in metres for each metre a second. 0 ignores balls.</source>
        <translation>Wie tief ein Ball das Mesh eindellt, in Metern je Meter pro Sekunde. 0 ignoriert Bälle.</translation>
    </message>
    <message>
        <source>The frame of this poke</source>
        <translation>Der Frame dieses Stoßes</translation>
    </message>
    <message>
        <source>Its depth, in metres. Below 0 it bulges.</source>
        <translation>Seine Tiefe in Metern. Unter 0 entsteht eine Beule.</translation>
    </message>
    <message>
        <source>Which of this clip&apos;s pokes to change</source>
        <translation>Welcher Stoß dieses Clips geändert wird</translation>
    </message>
    <message>
        <source>Remove this poke</source>
        <translation>Diesen Stoß entfernen</translation>
    </message>
    <message>
        <source>Poke</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>At frame %L1</source>
        <translation>Auf Frame %L1</translation>
    </message>
    <message>
        <source>Click the joint that is to hold it.</source>
        <translation>Klicken Sie auf das Gelenk, das ihn halten soll.</translation>
    </message>
    <message>
        <source>Pick a node…</source>
        <translation>Knoten wählen…</translation>
    </message>
</context>
<context>
    <name>sinew::PhysicsHandles</name>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Angle limit</source>
        <translation>Winkelgrenze</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>sinew::PhysicsPanel</name>
    <message>
        <source>Springs</source>
        <translation>Federn</translation>
    </message>
    <message>
        <source>Select the first joint of a tail, an ear, hair or a cape, and press Add Springs. Then play a clip.</source>
        <translation>Wählen Sie das erste Gelenk von Schwanz, Ohr, Haar oder Umhang aus und klicken Sie auf „Neue Federn“. Spielen Sie dann einen Clip ab.</translation>
    </message>
    <message>
        <source>Colliders</source>
        <translation>Collider</translation>
    </message>
    <message>
        <source>Fit Colliders wraps the body, so that springs and balls stay out of it. Select a node to change its own.</source>
        <translation>„Collider anpassen“ umhüllt den Körper, damit Federn und Bälle draußen bleiben. Wählen Sie einen Knoten aus, um seinen Collider zu ändern.</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Bälle</translation>
    </message>
    <message>
        <source>Select a hand, go to the frame where it lets go, and press Add Ball. Or select a prop of your own and press Throw Now.</source>
        <translation>Wählen Sie eine Hand aus, gehen Sie zum Frame des Abwurfs und klicken Sie auf „Neuer Ball“. Oder wählen Sie ein eigenes Prop aus und klicken Sie auf „Jetzt werfen“.</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Press Poke and click a mesh to start a ripple at this frame. Paint Mask keeps it to one part, such as a belly.</source>
        <translation>Klicken Sie auf „Anstoßen“ und dann auf ein Mesh, um auf diesem Frame eine Welle auszulösen. „Maske malen“ beschränkt sie auf einen Teil, etwa den Bauch.</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Whether physics acts in this clip. Baking turns it off.</source>
        <translation>Ob die Physik in diesem Clip wirkt. Backen schaltet sie aus.</translation>
    </message>
    <message>
        <source>How far the bake may stray, in millimetres. Empty is 1 mm in 2 m of model.</source>
        <translation>Wie weit das gebackene Ergebnis abweichen darf, in Millimetern. Ohne Angabe 1 mm auf 2 m Modellgröße.</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Bake Physics</source>
        <translation>Physik backen</translation>
    </message>
    <message>
        <source>Turns this clip&apos;s physics into keys and morph targets that you can edit. Export does that by itself.</source>
        <translation>Wandelt die Physik dieses Clips in bearbeitbare Keys und Morph-Targets um. Der Export tut das von selbst.</translation>
    </message>
    <message>
        <source>Nothing is simulated in this clip.</source>
        <translation>In diesem Clip wird nichts simuliert.</translation>
    </message>
    <message>
        <source>Kinds of physics</source>
        <translation>Arten der Physik</translation>
    </message>
</context>
<context>
    <name>sinew::PhysicsTool</name>
    <message>
        <source>Release: keep · Escape: cancel</source>
        <translation>Loslassen: übernehmen · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Click: select a spring, collider or ball · Drag a square handle: change it</source>
        <translation>Klick: Feder, Collider oder Ball auswählen · Quadratischen Griff ziehen: ändern</translation>
    </message>
</context>
<context>
    <name>sinew::Picker</name>
    <message>
        <source>Picker</source>
        <translation>Picker</translation>
    </message>
    <message>
        <source>Click or box a control to select it. Shift adds. Squares are IK, and circles are joints.</source>
        <translation>Wählen Sie Controller per Klick oder Rahmen. Umschalt fügt hinzu. Quadrate sind IK, Kreise Gelenke.</translation>
    </message>
    <message>
        <source>Rig the character, and its controls appear here.</source>
        <translation>Riggen Sie die Figur, dann erscheinen hier ihre Controller.</translation>
    </message>
</context>
<context>
    <name>sinew::PlayblastJob</name>
    <message>
        <source>Playblast</source>
        <translation>Playblast</translation>
    </message>
    <message>
        <source>Numbered frames (*.png)</source>
        <translation>Nummerierte Frames (*.png)</translation>
    </message>
    <message>
        <source>Draws the clip from where you are looking now, or through that camera: as a video with its sound, a GIF or numbered PNG files.</source>
        <translation>Zeichnet den Clip aus Ihrem jetzigen Blick oder durch diese Kamera: als Video mit Ton, als GIF oder als nummerierte PNG-Dateien.</translation>
    </message>
    <message>
        <source>Video (*.mp4)</source>
        <translation>Video (*.mp4)</translation>
    </message>
    <message>
        <source>Animated picture (*.gif)</source>
        <translation>Animiertes Bild (*.gif)</translation>
    </message>
</context>
<context>
    <name>sinew::PoseLibraryPanel</name>
    <message>
        <source>Pose the character and press + to keep the pose. With joints selected, only theirs is kept.</source>
        <translation>Posieren Sie die Figur und klicken Sie auf +, um die Pose zu speichern. Sind Gelenke ausgewählt, wird nur deren Pose gespeichert.</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Applies the pose to the other side.</source>
        <translation>Wendet die Pose auf die andere Seite an.</translation>
    </message>
    <message>
        <source>Saved poses</source>
        <translation>Gespeicherte Posen</translation>
    </message>
    <message>
        <source>Drag to blend the chosen pose in, on the selection or on all its joints.</source>
        <translation>Ziehen Sie, um die gewählte Pose einzumischen, auf der Auswahl oder auf allen ihren Gelenken.</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>%1
Double-click to apply. Click again to rename.</source>
        <translation>%1
Doppelklick zum Anwenden. Erneuter Klick zum Umbenennen.</translation>
    </message>
</context>
<context>
    <name>sinew::PosingActions</name>
    <message>
        <source>Select a control or a joint of an IK chain first.</source>
        <translation>Wählen Sie zuerst einen Controller oder ein Gelenk einer IK-Kette aus.</translation>
    </message>
    <message>
        <source>Add IK</source>
        <translation>Neue IK</translation>
    </message>
    <message>
        <source>Gives the selected hands or feet a target and a pole, and legs a foot roll.</source>
        <translation>Gibt den ausgewählten Händen oder Füßen ein Ziel und einen Pol, Beinen auch das Abrollen.</translation>
    </message>
    <message>
        <source>Add IK Chain…</source>
        <translation>Neue IK-Kette…</translation>
    </message>
    <message>
        <source>Gives the end of a chain of any length, such as a tail or a spine, a target.</source>
        <translation>Gibt dem Ende einer beliebig langen Kette, etwa eines Schwanzes oder einer Wirbelsäule, ein Ziel.</translation>
    </message>
    <message>
        <source>IK Settings…</source>
        <translation>IK-Optionen…</translation>
    </message>
    <message>
        <source>Bake and Remove IK</source>
        <translation>IK backen und entfernen</translation>
    </message>
    <message>
        <source>Switch to IK</source>
        <translation>Zu IK wechseln</translation>
    </message>
    <message>
        <source>Choose a clip in the Animate workspace first.</source>
        <translation>Wählen Sie zuerst im Arbeitsbereich „Animation“ einen Clip.</translation>
    </message>
    <message>
        <source>Switch to FK</source>
        <translation>Zu FK wechseln</translation>
    </message>
    <message>
        <source>Pin or Unpin</source>
        <translation>Fixieren/Lösen</translation>
    </message>
    <message>
        <source>Add Aim</source>
        <translation>Neues Aim</translation>
    </message>
    <message>
        <source>Makes the node selected first point at the second or, selected alone, at a new control.</source>
        <translation>Richtet den zuerst ausgewählten Knoten auf den zweiten oder, wenn er allein ausgewählt ist, auf einen neuen Controller.</translation>
    </message>
    <message>
        <source>Select the node that aims, and Shift+click its target if it has one.</source>
        <translation>Wählen Sie den Knoten aus, der zielen soll, und klicken Sie mit Umschalt auf sein Ziel, falls er eines hat.</translation>
    </message>
    <message>
        <source>Share Rotation…</source>
        <translation>Anteilig drehen…</translation>
    </message>
    <message>
        <source>Select the twist bone, then Shift+click the joint that it follows.</source>
        <translation>Wählen Sie den Twist-Knochen aus und klicken Sie dann mit Umschalt auf das Gelenk, dem er folgt.</translation>
    </message>
    <message>
        <source>Follow From Here</source>
        <translation>Ab hier folgen</translation>
    </message>
    <message>
        <source>From this frame on, the node selected first follows the second or, selected alone, the world.</source>
        <translation>Ab diesem Frame folgt der zuerst ausgewählte Knoten dem zweiten oder, wenn er allein ausgewählt ist, der Welt.</translation>
    </message>
    <message>
        <source>Select the node, and Shift+click what it is to follow.</source>
        <translation>Wählen Sie den Knoten aus und klicken Sie mit Umschalt auf das, dem er folgen soll.</translation>
    </message>
    <message>
        <source>Remove Constraint…</source>
        <translation>Constraint entfernen…</translation>
    </message>
    <message>
        <source>Go to Skin or Animate first.</source>
        <translation>Wechseln Sie zuerst zu „Skin“ oder „Animation“.</translation>
    </message>
    <message>
        <source>Copy Pose</source>
        <translation>Pose kopieren</translation>
    </message>
    <message>
        <source>Copies the pose of the selection or, with nothing selected, of the whole character.</source>
        <translation>Kopiert die Pose der Auswahl oder, ohne Auswahl, der ganzen Figur.</translation>
    </message>
    <message>
        <source>Copied the whole pose.</source>
        <translation>Die ganze Pose wurde kopiert.</translation>
    </message>
    <message>
        <source>Copied the pose of the selection: %L1</source>
        <translation>Pose der Auswahl kopiert: %L1</translation>
    </message>
    <message>
        <source>Copy a pose first.</source>
        <translation>Kopieren Sie zuerst eine Pose.</translation>
    </message>
    <message>
        <source>Paste Pose</source>
        <translation>Pose einfügen</translation>
    </message>
    <message>
        <source>Gives the copied nodes the pose that they had.</source>
        <translation>Gibt den kopierten Knoten die Pose, die sie hatten.</translation>
    </message>
    <message>
        <source>Paste Mirrored</source>
        <translation>Gespiegelt einfügen</translation>
    </message>
    <message>
        <source>Pastes the pose with left and right swapped.</source>
        <translation>Fügt die Pose seitenvertauscht ein.</translation>
    </message>
    <message>
        <source>Save Pose…</source>
        <translation>Pose speichern…</translation>
    </message>
    <message>
        <source>Keeps the pose in the library: of the selection if it holds several nodes, else of all.</source>
        <translation>Speichert die Pose in der Bibliothek: die der Auswahl, wenn sie mehrere Knoten umfasst, sonst die aller Knoten.</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Pose</translation>
    </message>
    <message>
        <source>Breakdown…</source>
        <translation>Breakdown…</translation>
    </message>
    <message>
        <source>Go to the Animate workspace first.</source>
        <translation>Wechseln Sie zuerst in den Arbeitsbereich „Animation“.</translation>
    </message>
    <message>
        <source>Drag to pose the selection, or everything, between its previous key and its next. The ends overshoot.</source>
        <translation>Ziehen Sie, um die Auswahl oder alles zwischen dem vorigen und dem nächsten Key zu posieren. Die Enden schießen darüber hinaus.</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Breakdown</translation>
    </message>
    <message>
        <source>Choose a layer on the Layers page first.</source>
        <translation>Wählen Sie zuerst auf der Seite „Layer“ einen Layer.</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>Neuer Layer</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Layer</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>Layer löschen</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>Layer anheben</translation>
    </message>
    <message>
        <source>Moves the layer up the stack.</source>
        <translation>Verschiebt den Layer im Stapel nach oben.</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>Layer absenken</translation>
    </message>
    <message>
        <source>Moves the layer down the stack.</source>
        <translation>Verschiebt den Layer im Stapel nach unten.</translation>
    </message>
    <message>
        <source>Merge Down</source>
        <translation>Abwärts vereinen</translation>
    </message>
    <message>
        <source>Mask to Selection</source>
        <translation>Maske aus Auswahl</translation>
    </message>
    <message>
        <source>Lets the layer act only on the selection and what is under it.</source>
        <translation>Lässt den Layer nur auf die Auswahl und alles darunter wirken.</translation>
    </message>
    <message>
        <source>Clear Mask</source>
        <translation>Maske löschen</translation>
    </message>
    <message>
        <source>Lets the layer act on every node.</source>
        <translation>Lässt den Layer auf alle Knoten wirken.</translation>
    </message>
    <message>
        <source>Keys go into the layer “%1”</source>
        <translation>Keys kommen in den Layer „%1“</translation>
    </message>
    <message>
        <source>Key Layer Weight</source>
        <translation>Key für Layer-Gewicht setzen</translation>
    </message>
    <message>
        <source>Keys the weight on this frame, or removes the key that is there. Once it has keys, every change makes one.</source>
        <translation>Setzt in diesem Frame einen Key für das Gewicht oder entfernt den vorhandenen. Hat es Keys, erzeugt jede Änderung einen.</translation>
    </message>
    <message>
        <source>Share with Selected Clips</source>
        <translation>Mit ausgewählten Clips teilen</translation>
    </message>
    <message>
        <source>Choose a layer, then Ctrl+click the other clips in the list.</source>
        <translation>Wählen Sie einen Layer und dann mit Strg+Klick die anderen Clips in der Liste.</translation>
    </message>
    <message>
        <source>Stop Sharing</source>
        <translation>Nicht mehr teilen</translation>
    </message>
    <message>
        <source>Makes the layer this clip&apos;s alone. The other clips keep theirs.</source>
        <translation>Der Layer gehört dann nur diesem Clip. Die anderen Clips behalten ihren.</translation>
    </message>
</context>
<context>
    <name>sinew::Preconditions</name>
    <message>
        <source>Select something first.</source>
        <translation>Wählen Sie zuerst etwas aus.</translation>
    </message>
    <message>
        <source>Select only joints first.</source>
        <translation>Wählen Sie zuerst ausschließlich Gelenke aus.</translation>
    </message>
    <message>
        <source>Select only meshes first.</source>
        <translation>Wählen Sie zuerst ausschließlich Meshes aus.</translation>
    </message>
    <message>
        <source>Choose or add a clip first.</source>
        <translation>Wählen oder erstellen Sie zuerst einen Clip.</translation>
    </message>
    <message>
        <source>Go to the Rig workspace first.</source>
        <translation>Wechseln Sie zuerst in den Arbeitsbereich „Rig“.</translation>
    </message>
    <message>
        <source>Open or import a mesh first.</source>
        <translation>Öffnen oder importieren Sie zuerst ein Mesh.</translation>
    </message>
</context>
<context>
    <name>sinew::PreferencesDialog</name>
    <message>
        <source>The language and the size change when Sinew next starts.</source>
        <translation>Sprache und Größe ändern sich beim nächsten Start von Sinew.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Interface size</source>
        <translation>Oberflächengröße</translation>
    </message>
    <message>
        <source>Begin on the start screen</source>
        <translation>Mit dem Startbildschirm beginnen</translation>
    </message>
    <message>
        <source>Else Sinew begins with an empty project.</source>
        <translation>Andernfalls beginnt Sinew mit einem leeren Projekt.</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Alles zurücksetzen</translation>
    </message>
    <message>
        <source>Puts the preferences, the shortcuts and the layout back as they came.</source>
        <translation>Setzt die Einstellungen, die Tastenkürzel und das Layout auf den Ausgangszustand zurück.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
</context>
<context>
    <name>sinew::ProblemList</name>
    <message>
        <source>And %L1 more.</source>
        <translation>Und %L1 mehr.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Selects the joint or mesh that this is about.</source>
        <translation>Wählt das betroffene Gelenk oder Mesh aus.</translation>
    </message>
</context>
<context>
    <name>sinew::ProjectFile</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 wird exportiert</translation>
    </message>
    <message>
        <source>Exported %1 (%2).</source>
        <translation>%1 wurde exportiert (%2).</translation>
    </message>
</context>
<context>
    <name>sinew::RadiusTool</name>
    <message>
        <source>Click: select a bone · Drag its handle: set its radius and bind by inverse distance · Right-click it: use the common radius</source>
        <translation>Klick: Knochen auswählen · Griff ziehen: Radius festlegen und nach inversem Abstand binden · Rechtsklick darauf: gemeinsamen Radius verwenden</translation>
    </message>
</context>
<context>
    <name>sinew::ReachTool</name>
    <message>
        <source>Shift: only up and down, or only level · Esc: cancel</source>
        <translation>Umschalt: nur senkrecht oder nur waagerecht · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag a joint, a control or a trail&apos;s key · Shift+click: add, to drag several · %1: pin</source>
        <translation>Gelenk, Controller oder Key einer Bahn ziehen · Umschalt+Klick: hinzufügen, um mehrere zu ziehen · %1: fixieren</translation>
    </message>
    <message>
        <source>How many joints bend. Left empty, those up to where the skeleton branches.</source>
        <translation>Wie viele Gelenke sich beugen. Ohne Angabe alle bis zur Verzweigung des Skeletts.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Gelenke</translation>
    </message>
    <message>
        <source>The solver. Automatic solves arms and legs analytically.</source>
        <translation>Der Solver. „Automatisch“ löst Arme und Beine analytisch.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Damped least squares</source>
        <translation>Gedämpfte kleinste Quadrate</translation>
    </message>
    <message>
        <source>Jacobian transpose</source>
        <translation>Jacobi-Transponierte</translation>
    </message>
    <message>
        <source>Keep orientation</source>
        <translation>Ausrichtung halten</translation>
    </message>
    <message>
        <source>The dragged joint keeps facing as it does.</source>
        <translation>Das gezogene Gelenk behält seine Ausrichtung.</translation>
    </message>
    <message>
        <source>Frame %L1</source>
        <translation>Frame %L1</translation>
    </message>
</context>
<context>
    <name>sinew::ReadingAttempt</name>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
</context>
<context>
    <name>sinew::ReceiptView</name>
    <message>
        <source>Go There</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Shows the clip and the moment of the worst error.</source>
        <translation>Zeigt den Clip und den Moment des größten Fehlers.</translation>
    </message>
    <message>
        <source>Beyond the tolerance of %L1 mm</source>
        <translation>Außerhalb der Toleranz von %L1 mm</translation>
    </message>
    <message>
        <source>Plays as authored, within %L1 mm</source>
        <translation>Läuft wie erstellt, auf %L1 mm genau</translation>
    </message>
    <message>
        <source>After an export, the file is read back and played beside the project. Its worst error shows here.</source>
        <translation>Nach einem Export wird die Datei wieder eingelesen und neben dem Projekt abgespielt. Ihr größter Fehler erscheint hier.</translation>
    </message>
    <message>
        <source>%L1 files</source>
        <translation>Dateien: %L1</translation>
    </message>
    <message>
        <source>Vertices: %L1 · Clips: %L2
Keys: %L3 (%L4 in the project)</source>
        <translation>Vertices: %L1 · Clips: %L2
Keys: %L3 (%L4 im Projekt)</translation>
    </message>
    <message>
        <source>The project has changed since this export.</source>
        <translation>Das Projekt wurde seit diesem Export geändert.</translation>
    </message>
    <message>
        <source>A key here is a whole translation, rotation or scale. Reduce Keys counts each axis.</source>
        <translation>Ein Key ist hier eine ganze Verschiebung, Drehung oder Skalierung. „Keys reduzieren“ zählt jede Achse.</translation>
    </message>
</context>
<context>
    <name>sinew::RecipeCommands</name>
    <message>
        <source>Adjust Last Edit…</source>
        <translation>Letzte Änderung anpassen…</translation>
    </message>
    <message>
        <source>Does the last edit again with other values.</source>
        <translation>Führt die letzte Änderung mit anderen Werten erneut aus.</translation>
    </message>
    <message>
        <source>Make an edit first.</source>
        <translation>Nehmen Sie zuerst eine Änderung vor.</translation>
    </message>
    <message>
        <source>The last edit has no values.</source>
        <translation>Die letzte Änderung hat keine Werte.</translation>
    </message>
    <message>
        <source>Record Recipe</source>
        <translation>Rezept aufnehmen</translation>
    </message>
    <message>
        <source>Records your edits, to repeat them on other files. Turn it off to save them.</source>
        <translation>Nimmt Ihre Änderungen auf, um sie in anderen Dateien zu wiederholen. Schalten Sie die Aufnahme aus, um sie zu speichern.</translation>
    </message>
    <message>
        <source>Discard Recording</source>
        <translation>Aufnahme verwerfen</translation>
    </message>
    <message>
        <source>Stops recording without saving. The edits stay.</source>
        <translation>Beendet die Aufnahme, ohne zu speichern. Die Änderungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Nothing is being recorded.</source>
        <translation>Es läuft keine Aufnahme.</translation>
    </message>
    <message>
        <source>Run Recipe…</source>
        <translation>Rezept ausführen…</translation>
    </message>
    <message>
        <source>Repeats recorded edits on this project, as one undo step.</source>
        <translation>Wiederholt aufgenommene Änderungen in diesem Projekt. Sie lassen sich in einem Schritt rückgängig machen.</translation>
    </message>
    <message>
        <source>Save Recipe</source>
        <translation>Rezept speichern</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>Rezepte (*.json)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>Run Recipe</source>
        <translation>Rezept ausführen</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
</context>
<context>
    <name>sinew::Recorder</name>
    <message>
        <source>Another project was opened, so the recording starts again.</source>
        <translation>Ein anderes Projekt wurde geöffnet, daher beginnt die Aufnahme von vorn.</translation>
    </message>
</context>
<context>
    <name>sinew::Recovery</name>
    <message>
        <source>Autosave is not working, so save often. %1</source>
        <translation>Das automatische Speichern funktioniert nicht; speichern Sie daher häufig. %1</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>Wiederherstellung läuft</translation>
    </message>
</context>
<context>
    <name>sinew::ReduceControl</name>
    <message>
        <source>How far a joint or the skin may stray, in millimetres</source>
        <translation>Wie weit ein Gelenk oder der Skin abweichen darf, in Millimetern</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>How far a joint or the skin may stray, in millimetres. Drag to preview fewer or more keys.</source>
        <translation>Wie weit ein Gelenk oder der Skin abweichen darf, in Millimetern. Ziehen Sie für eine Vorschau mit weniger oder mehr Keys.</translation>
    </message>
    <message>
        <source>Ends the preview, and leaves the clip as it is.</source>
        <translation>Beendet die Vorschau und lässt den Clip unverändert.</translation>
    </message>
    <message>
        <source>Reduce Keys</source>
        <translation>Keys reduzieren</translation>
    </message>
    <message>
        <source>Fits curves with few keys to the clip, within the tolerance on the Takes page.</source>
        <translation>Passt Kurven mit wenigen Keys in den Clip ein, innerhalb der Toleranz auf der Seite „Takes“.</translation>
    </message>
    <message>
        <source>Fitting curves</source>
        <translation>Kurven werden eingepasst</translation>
    </message>
    <message>
        <source>%L1 of %L2 keys (%L3 %). Largest error: %L4 mm.</source>
        <translation>%L1 von %L2 Keys (%L3 %). Größter Fehler: %L4 mm.</translation>
    </message>
    <message>
        <source>Drag the slider to preview the clip with fewer keys.</source>
        <translation>Ziehen Sie den Regler für eine Vorschau des Clips mit weniger Keys.</translation>
    </message>
    <message>
        <source>Fewer keys were only previewed. Press Reduce Keys to keep them.</source>
        <translation>Die Reduzierung war nur eine Vorschau. „Keys reduzieren“ übernimmt sie.</translation>
    </message>
</context>
<context>
    <name>sinew::ReferenceFeature</name>
    <message>
        <source>References…</source>
        <translation>Referenzen…</translation>
    </message>
    <message>
        <source>Pictures behind the character, and a clip&apos;s video and sound.</source>
        <translation>Bilder hinter der Figur sowie Video und Ton eines Clips.</translation>
    </message>
    <message>
        <source>Video over the View</source>
        <translation>Video über der Ansicht</translation>
    </message>
    <message>
        <source>Lays the clip&apos;s video over the whole view, to trace it.</source>
        <translation>Legt das Video des Clips zum Abpausen über die ganze Ansicht.</translation>
    </message>
    <message>
        <source>Mute Sound</source>
        <translation>Ton stummschalten</translation>
    </message>
    <message>
        <source>Find Missing References…</source>
        <translation>Fehlende Referenzen suchen…</translation>
    </message>
    <message>
        <source>The project has no references.</source>
        <translation>Das Projekt hat keine Referenzen.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
</context>
<context>
    <name>sinew::ReferenceWindow</name>
    <message>
        <source>References</source>
        <translation>Referenzen</translation>
    </message>
    <message>
        <source>Front picture</source>
        <translation>Vorderbild</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>Side picture</source>
        <translation>Seitenbild</translation>
    </message>
    <message>
        <source>This clip&apos;s video</source>
        <translation>Video des Clips</translation>
    </message>
    <message>
        <source>Videos, or the first of numbered pictures (%1)</source>
        <translation>Videos oder das erste nummerierter Bilder (%1)</translation>
    </message>
    <message>
        <source>This clip&apos;s sound</source>
        <translation>Ton des Clips</translation>
    </message>
    <message>
        <source>Sounds and videos (%1)</source>
        <translation>Ton und Videos (%1)</translation>
    </message>
    <message>
        <source>“%1” is not a picture that can be shown. Save it as PNG or JPEG.</source>
        <translation>„%1“ ist kein Bild, das gezeigt werden kann. Speichern Sie es als PNG oder JPEG.</translation>
    </message>
    <message>
        <source>Chooses the file. The project keeps its name, not a copy.</source>
        <translation>Wählt die Datei. Das Projekt speichert ihren Namen, keine Kopie.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Fehlt: %1</translation>
    </message>
    <message>
        <source>How tall the picture is, in metres</source>
        <translation>Wie hoch das Bild ist, in Metern</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>The place that its middle lies behind, in metres</source>
        <translation>Der Ort, hinter dem seine Mitte liegt, in Metern</translation>
    </message>
    <message>
        <source>The frame at which it begins. Below 0 skips its beginning.</source>
        <translation>Der Frame, bei dem es beginnt. Unter 0 überspringt den Anfang.</translation>
    </message>
    <message>
        <source>How much it hides what is behind it</source>
        <translation>Wie stark es verdeckt, was dahinter liegt</translation>
    </message>
</context>
<context>
    <name>sinew::RetargetDialog</name>
    <message>
        <source>Retarget</source>
        <translation>Retargeten</translation>
    </message>
    <message>
        <source>Adds the takes as clips, and remembers your corrections.</source>
        <translation>Fügt die Takes als Clips hinzu und speichert Ihre Korrekturen.</translation>
    </message>
    <message>
        <source>Retarget %1</source>
        <translation>Retargeting: %1</translation>
    </message>
    <message>
        <source>Retarget %1 and %2 more</source>
        <translation>Retargeting: %1 und %2 mehr</translation>
    </message>
    <message>
        <source>Frame of the take</source>
        <translation>Frame des Takes</translation>
    </message>
    <message>
        <source>Plays the take on both skeletons. At the far left they are at rest.</source>
        <translation>Spielt den Take auf beiden Skeletten ab. Ganz links sind sie in der Ruhepose.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Joint map</source>
        <translation>Gelenkzuordnung</translation>
    </message>
    <message>
        <source>Which joint of the take drives each of the character&apos;s. Your corrections are in colour.</source>
        <translation>Welches Gelenk des Takes welches Gelenk der Figur steuert. Ihre Korrekturen sind farbig.</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Take</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>The take&apos;s joint that drives the chosen one</source>
        <translation>Das Gelenk des Takes, das das gewählte steuert</translation>
    </message>
    <message>
        <source>Driven by</source>
        <translation>Gesteuert von</translation>
    </message>
    <message>
        <source>All %1 clips</source>
        <translation>Alle Clips (%1)</translation>
    </message>
    <message>
        <source>Which of the file&apos;s clips to retarget</source>
        <translation>Welche Clips der Datei übertragen werden</translation>
    </message>
    <message>
        <source>Hold planted feet</source>
        <translation>Aufgesetzte Füße halten</translation>
    </message>
    <message>
        <source>Keeps the feet from sliding or sinking, by IK.</source>
        <translation>Verhindert per IK, dass die Füße rutschen oder einsinken.</translation>
    </message>
    <message>
        <source>Start where the character stands</source>
        <translation>Am Standort der Figur beginnen</translation>
    </message>
    <message>
        <source>Else a take keeps its own place on the floor.</source>
        <translation>Andernfalls behält ein Take seinen eigenen Platz auf dem Boden.</translation>
    </message>
    <message>
        <source>Automatic Map</source>
        <translation>Auto-Zuordnung</translation>
    </message>
    <message>
        <source>Drops your corrections.</source>
        <translation>Verwirft Ihre Korrekturen.</translation>
    </message>
    <message>
        <source>Load Map…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Takes the pairs from a joint map file.</source>
        <translation>Übernimmt die Paare aus einer Datei mit einer Gelenkzuordnung.</translation>
    </message>
    <message>
        <source>Save Map…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Writes the pairs to a file, for other projects and for scripts.</source>
        <translation>Schreibt die Paare in eine Datei, für andere Projekte und für Skripte.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Closes this and changes nothing (Escape).</source>
        <translation>Schließt das Fenster, ohne etwas zu ändern (Esc).</translation>
    </message>
    <message>
        <source>Save Joint Map</source>
        <translation>Gelenkzuordnung speichern</translation>
    </message>
    <message>
        <source>Load Joint Map</source>
        <translation>Gelenkzuordnung laden</translation>
    </message>
    <message>
        <source>Joint maps (*.json)</source>
        <translation>Gelenkzuordnungen (*.json)</translation>
    </message>
    <message>
        <source>Bind pose</source>
        <translation>Bindepose</translation>
    </message>
    <message>
        <source>The pose that answers to the take&apos;s standing pose. To make one, pose the character and save it on the Poses page.</source>
        <translation>Die Pose, die der Standpose des Takes entspricht. Posieren Sie dafür die Figur und speichern Sie sie auf der Seite Posen.</translation>
    </message>
    <message>
        <source>Keep limbs out of the body</source>
        <translation>Gliedmaßen aus dem Körper halten</translation>
    </message>
    <message>
        <source>Arms clear the skin, legs clear each other, and what the take touches is touched.</source>
        <translation>Arme bleiben außerhalb der Haut, Beine auseinander, und was der Take berührt, wird berührt.</translation>
    </message>
    <message>
        <source>Arm space</source>
        <translation>Armabstand</translation>
    </message>
    <message>
        <source>Lifts the arms from the trunk, in degrees. The character remembers it.</source>
        <translation>Hebt die Arme vom Rumpf ab, in Grad. Die Figur merkt es sich.</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>Beinstellung</translation>
    </message>
    <message>
        <source>Moves each foot outwards, in metres. The character remembers it.</source>
        <translation>Rückt jeden Fuß nach außen, in Metern. Die Figur merkt es sich.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
</context>
<context>
    <name>sinew::RigFeature</name>
    <message>
        <source>Draw Joints</source>
        <translation>Gelenke zeichnen</translation>
    </message>
    <message>
        <source>Click along a limb to lay a chain of joints inside it.</source>
        <translation>Klicken Sie entlang einer Gliedmaße, um eine Gelenkkette hineinzulegen.</translation>
    </message>
    <message>
        <source>Draw Tube</source>
        <translation>Schlauch zeichnen</translation>
    </message>
    <message>
        <source>Draw a tail or tentacle with its own joint chain.</source>
        <translation>Zeichnen Sie einen Schwanz oder Tentakel mit eigener Gelenkkette.</translation>
    </message>
    <message>
        <source>Auto-Rig</source>
        <translation>Auto-Rig</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>Extrudieren</translation>
    </message>
    <message>
        <source>Insert Joint</source>
        <translation>Gelenk einfügen</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>Teilen…</translation>
    </message>
    <message>
        <source>Make Root</source>
        <translation>Zur Wurzel machen</translation>
    </message>
    <message>
        <source>Orient…</source>
        <translation>Ausrichten…</translation>
    </message>
    <message>
        <source>Add Socket</source>
        <translation>Neuer Socket</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Symmetry Plane…</source>
        <translation>Symmetrieebene…</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Repeats every edit of the skeleton, its constraints and its physics on the other side, and keeps left and right names in step.</source>
        <translation>Wiederholt jede Änderung an Skelett, Constraints und Physik auf der anderen Seite und hält linke und rechte Namen gleich.</translation>
    </message>
    <message>
        <source>Save as Template…</source>
        <translation>Als Vorlage speichern…</translation>
    </message>
    <message>
        <source>Saves this skeleton, so that Auto-Rig can fit it to other characters.</source>
        <translation>Speichert dieses Skelett, damit Auto-Rig es in andere Figuren einpassen kann.</translation>
    </message>
    <message>
        <source>Save as Template</source>
        <translation>Als Vorlage speichern</translation>
    </message>
    <message>
        <source>Sinew project (*.sinew)</source>
        <translation>Sinew-Projekt (*.sinew)</translation>
    </message>
    <message>
        <source>Build a skeleton first.</source>
        <translation>Erstellen Sie zuerst ein Skelett.</translation>
    </message>
    <message>
        <source>Recognise Parts</source>
        <translation>Körperteile erkennen</translation>
    </message>
    <message>
        <source>Swap Left and Right</source>
        <translation>Links und rechts tauschen</translation>
    </message>
    <message>
        <source>Find Tip</source>
        <translation>Spitze finden</translation>
    </message>
    <message>
        <source>Puts the tip of the selected bone at the far end of its skin.</source>
        <translation>Setzt die Spitze des ausgewählten Knochens an das ferne Ende seines Skins.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Körperteile</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Gelenke</translation>
    </message>
    <message>
        <source>Finds the limbs of any creature, and fits a skeleton into them for you to correct.</source>
        <translation>Findet die Gliedmaßen jeder Kreatur und passt ein Skelett ein, das Sie korrigieren können.</translation>
    </message>
    <message>
        <source>Edit Parts</source>
        <translation>Körperteile bearbeiten</translation>
    </message>
    <message>
        <source>Adds, changes or removes a limb of a finished rig, and keeps its weights and clips.</source>
        <translation>Ergänzt, ändert oder entfernt eine Gliedmaße eines fertigen Rigs und erhält Gewichte und Clips.</translation>
    </message>
    <message>
        <source>Name Chain…</source>
        <translation>Kette benennen…</translation>
    </message>
</context>
<context>
    <name>sinew::RippleTool</name>
    <message>
        <source>Click: poke at this frame · Ctrl: bulge · Right-click a poke: remove it · [ ]: size</source>
        <translation>Klick: auf diesem Frame anstoßen · Strg: ausbeulen · Rechtsklick auf Stoß: entfernen · [ ]: Größe</translation>
    </message>
    <message>
        <source>Drag: paint where the mesh ripples · Ctrl: erase · [ ]: size</source>
        <translation>Ziehen: malen, wo das Mesh Wellen schlägt · Strg: radieren · [ ]: Größe</translation>
    </message>
    <message>
        <source>Whether a click pokes the mesh, or paints where it may ripple</source>
        <translation>Ob ein Klick das Mesh anstößt oder malt, wo es Wellen schlagen darf</translation>
    </message>
    <message>
        <source>Poke</source>
        <translation>Anstoßen</translation>
    </message>
    <message>
        <source>Paint mask</source>
        <translation>Maske malen</translation>
    </message>
    <message>
        <source>The radius of a poke or of the brush, in metres ([ and ])</source>
        <translation>Der Radius eines Stoßes oder des Pinsels in Metern ([ und ])</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>How deep a new poke is, in metres</source>
        <translation>Wie tief ein neuer Stoß ist, in Metern</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
</context>
<context>
    <name>sinew::SceneFeature</name>
    <message>
        <source>Select All Joints</source>
        <translation>Alle Gelenke auswählen</translation>
    </message>
    <message>
        <source>Select Nothing</source>
        <translation>Nichts auswählen</translation>
    </message>
    <message>
        <source>Select Branch</source>
        <translation>Zweig auswählen</translation>
    </message>
    <message>
        <source>Adds everything under the selection.</source>
        <translation>Fügt alles unterhalb der Auswahl hinzu.</translation>
    </message>
    <message>
        <source>Select Other Side</source>
        <translation>Andere Seite auswählen</translation>
    </message>
    <message>
        <source>Select Parent</source>
        <translation>Elternknoten auswählen</translation>
    </message>
    <message>
        <source>Select Child</source>
        <translation>Kindknoten auswählen</translation>
    </message>
    <message>
        <source>Select Previous Sibling</source>
        <translation>Vorigen Geschwisterknoten auswählen</translation>
    </message>
    <message>
        <source>Select Next Sibling</source>
        <translation>Nächsten Geschwisterknoten auswählen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Deletes the selection and all under it. Skin weights go to the parent.</source>
        <translation>Löscht die Auswahl und alles darunter. Skin-Gewichte gehen an den Elternknoten.</translation>
    </message>
    <message>
        <source>Dissolve</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Deletes only the selection. Its children keep their place and motion.</source>
        <translation>Löscht nur die Auswahl. Ihre Kindknoten behalten Position und Bewegung.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Batch Rename…</source>
        <translation>Mehrere umbenennen…</translation>
    </message>
    <message>
        <source>Parent to Last Selected</source>
        <translation>Dem zuletzt Gewählten unterordnen</translation>
    </message>
    <message>
        <source>Select the children, then Shift+click the parent.</source>
        <translation>Wählen Sie die Kindknoten aus und klicken Sie dann mit Umschalt auf den Elternknoten.</translation>
    </message>
    <message>
        <source>Clear Parent</source>
        <translation>Unterordnung lösen</translation>
    </message>
    <message>
        <source>Makes the selection roots, leaving them where they are.</source>
        <translation>Macht die ausgewählten Knoten zu Wurzeln und lässt sie an ihrem Platz.</translation>
    </message>
    <message>
        <source>Hide or Show</source>
        <translation>Aus-/Einblenden</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>Isolieren</translation>
    </message>
    <message>
        <source>Hides everything but the selection.</source>
        <translation>Blendet alles außer der Auswahl aus.</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Shows everything that is hidden.</source>
        <translation>Blendet alles Ausgeblendete wieder ein.</translation>
    </message>
    <message>
        <source>Lock or Unlock</source>
        <translation>Sperren/Entsperren</translation>
    </message>
    <message>
        <source>Add Box…</source>
        <translation>Neuer Quader…</translation>
    </message>
    <message>
        <source>Add Sphere…</source>
        <translation>Neue Kugel…</translation>
    </message>
    <message>
        <source>Add Cylinder…</source>
        <translation>Neuer Zylinder…</translation>
    </message>
    <message>
        <source>Add Plane…</source>
        <translation>Neue Ebene…</translation>
    </message>
    <message>
        <source>With a joint or a socket selected, it becomes a rigid prop there.</source>
        <translation>Ist ein Gelenk oder ein Sockel ausgewählt, wird es dort zu einem starren Requisit.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppieren</translation>
    </message>
    <message>
        <source>Attach as Prop</source>
        <translation>Als Prop anheften</translation>
    </message>
    <message>
        <source>Fixes the selected meshes rigidly to the joint selected last.</source>
        <translation>Befestigt die ausgewählten Meshes starr am zuletzt ausgewählten Gelenk.</translation>
    </message>
    <message>
        <source>Select the meshes, then Shift+click the joint.</source>
        <translation>Wählen Sie die Meshes aus und klicken Sie dann mit Umschalt auf das Gelenk.</translation>
    </message>
    <message>
        <source>Transform Mesh…</source>
        <translation>Mesh transformieren…</translation>
    </message>
    <message>
        <source>Apply Transform</source>
        <translation>Transformation anwenden</translation>
    </message>
    <message>
        <source>Height and Facing…</source>
        <translation>Höhe und Blickrichtung…</translation>
    </message>
    <message>
        <source>Open or build something first.</source>
        <translation>Öffnen oder erstellen Sie zuerst etwas.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Find by name</source>
        <translation>Nach Name suchen</translation>
    </message>
    <message>
        <source>Shows only the nodes whose names hold this text.</source>
        <translation>Zeigt nur die Knoten, deren Name diesen Text enthält.</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Selects the character&apos;s joints and their controls.</source>
        <translation>Wählt die Gelenke der Figur und ihre Controller aus.</translation>
    </message>
    <message>
        <source>Goes to the same nodes on the other side.</source>
        <translation>Wechselt zu denselben Knoten auf der anderen Seite.</translation>
    </message>
    <message>
        <source>Show or Hide in the Game</source>
        <translation>Im Spiel zeigen oder verbergen</translation>
    </message>
</context>
<context>
    <name>sinew::SceneTree</name>
    <message>
        <source>Scene tree</source>
        <translation>Szenenbaum</translation>
    </message>
    <message>
        <source>Lock or unlock (%1)</source>
        <translation>Sperren oder entsperren (%1)</translation>
    </message>
    <message>
        <source>Hide or show (%1)</source>
        <translation>Aus- oder einblenden (%1)</translation>
    </message>
    <message>
        <source>Open or import a model, and its parts appear here.</source>
        <translation>Öffnen oder importieren Sie ein Modell; seine Teile erscheinen dann hier.</translation>
    </message>
</context>
<context>
    <name>sinew::SculptTool</name>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Drag: sculpt · Shift: smooth · Ctrl: deflate or erase · [ ]: size</source>
        <translation>Ziehen: modellieren · Umschalt: glätten · Strg: einziehen oder radieren · [ ]: Größe</translation>
    </message>
    <message>
        <source>The brush&apos;s radius, in metres ([ and ])</source>
        <translation>Radius des Pinsels in Metern ([ und ])</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Strength, from 0 to 1. Pen pressure scales it.</source>
        <translation>Stärke, von 0 bis 1. Der Stiftdruck skaliert sie.</translation>
    </message>
    <message>
        <source>What the brush does</source>
        <translation>Was der Pinsel tut</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>Greifen</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Inflate</source>
        <translation>Aufblähen</translation>
    </message>
    <message>
        <source>Deflate</source>
        <translation>Einziehen</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Abflachen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Whether the brush reaches all that is inside it, or only along the surface</source>
        <translation>Ob der Pinsel alles in seinem Inneren erfasst oder nur entlang der Oberfläche wirkt</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Sculpts the other side too. A shape or a corrective of one side gets its twin.</source>
        <translation>Modelliert auch die andere Seite. Eine einseitige Form oder Korrekturform erhält ihr Gegenstück.</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Sculpts only the selected meshes, and drives a corrective by the selected joints.</source>
        <translation>Modelliert nur die ausgewählten Meshes und steuert eine Korrekturform über die ausgewählten Gelenke.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Sculpting a corrective for this pose</source>
        <translation>Korrekturform für diese Pose</translation>
    </message>
    <message>
        <source>Sculpting “%1”</source>
        <translation>„%1“ wird modelliert</translation>
    </message>
</context>
<context>
    <name>sinew::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
</context>
<context>
    <name>sinew::SelectTool</name>
    <message>
        <source>Click: select · Shift: add or remove · Drag: box · Double-click: mesh · %1, %2, %3: move, rotate, scale</source>
        <translation>Klick: auswählen · Umschalt: hinzufügen oder entfernen · Ziehen: Rahmen · Doppelklick: Mesh · %1, %2, %3: verschieben, drehen, skalieren</translation>
    </message>
</context>
<context>
    <name>sinew::SelectionSets</name>
    <message>
        <source>Selects this set. Shift adds it to the selection.</source>
        <translation>Wählt diesen Satz aus. Umschalt fügt ihn zur Auswahl hinzu.</translation>
    </message>
    <message>
        <source>Delete the selection set</source>
        <translation>Den Auswahlsatz löschen</translation>
    </message>
</context>
<context>
    <name>sinew::Session</name>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>The stepped preview is off, since this frame lies between keys.</source>
        <translation>Die stufige Vorschau ist aus, da dieser Frame zwischen Keys liegt.</translation>
    </message>
</context>
<context>
    <name>sinew::ShapeSection</name>
    <message>
        <source>Create Controls builds an animator&apos;s rig from the parts. Select any node to give it a shape of its own.</source>
        <translation>„Controller erstellen“ baut aus den Körperteilen ein Animationsrig. Wählen Sie einen Knoten aus, um ihm eine eigene Form zu geben.</translation>
    </message>
    <message>
        <source>The outline by which the node is seen and picked</source>
        <translation>Der Umriss, an dem der Knoten gesehen und gewählt wird</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Its width, in metres</source>
        <translation>Seine Breite in Metern</translation>
    </message>
    <message>
        <source>Where it is from the node, in metres</source>
        <translation>Wo sie vom Knoten aus liegt, in Metern</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Its turn on the node, in degrees</source>
        <translation>Ihre Drehung am Knoten, in Grad</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>Farbe…</translation>
    </message>
    <message>
        <source>Gives the shape a colour of its own.</source>
        <translation>Gibt der Form eine eigene Farbe.</translation>
    </message>
    <message>
        <source>Colour by Side</source>
        <translation>Nach Seite färben</translation>
    </message>
    <message>
        <source>Blue on the left, red on the right and yellow in the middle</source>
        <translation>Links blau, rechts rot und in der Mitte gelb</translation>
    </message>
    <message>
        <source>Posing by hand leaves a locked channel as it is.</source>
        <translation>Posieren von Hand lässt einen gesperrten Kanal unverändert.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
</context>
<context>
    <name>sinew::ShapeTree</name>
    <message>
        <source>Brows</source>
        <translation>Brauen</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Augen</translation>
    </message>
    <message>
        <source>Cheeks and nose</source>
        <translation>Wangen und Nase</translation>
    </message>
    <message>
        <source>Jaw</source>
        <translation>Kiefer</translation>
    </message>
    <message>
        <source>Visemes</source>
        <translation>Viseme</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>Mund</translation>
    </message>
    <message>
        <source>Correctives</source>
        <translation>Korrekturformen</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Drag a slider, or click it to type. Left and Right step it, and the diamond keys it. Double-click a name to rename.</source>
        <translation>Ziehen Sie einen Regler oder klicken Sie ihn zum Tippen an. Links und Rechts verstellen ihn, die Raute setzt einen Key. Ein Doppelklick auf den Namen benennt um.</translation>
    </message>
</context>
<context>
    <name>sinew::ShapesFeature</name>
    <message>
        <source>Open or import a mesh first.</source>
        <translation>Öffnen oder importieren Sie zuerst ein Mesh.</translation>
    </message>
    <message>
        <source>The character has no shapes yet.</source>
        <translation>Die Figur hat noch keine Formen.</translation>
    </message>
    <message>
        <source>Choose a shape in the Shapes panel first.</source>
        <translation>Wählen Sie zuerst unter „Formen“ eine Form.</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>Neue Form</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Rename Shape…</source>
        <translation>Form umbenennen…</translation>
    </message>
    <message>
        <source>Group Shapes…</source>
        <translation>Formen gruppieren…</translation>
    </message>
    <message>
        <source>Duplicate Shape</source>
        <translation>Form duplizieren</translation>
    </message>
    <message>
        <source>Mirror Shape</source>
        <translation>Form spiegeln</translation>
    </message>
    <message>
        <source>Split into Left and Right</source>
        <translation>In links und rechts teilen</translation>
    </message>
    <message>
        <source>Delete Shapes</source>
        <translation>Formen löschen</translation>
    </message>
    <message>
        <source>Reset Shapes</source>
        <translation>Formen zurücksetzen</translation>
    </message>
    <message>
        <source>Sets every slider that is raised back to 0. In a clip, that makes keys.</source>
        <translation>Stellt alle Regler auf 0 zurück. In einem Clip entstehen dabei Keys.</translation>
    </message>
    <message>
        <source>Shape from File…</source>
        <translation>Form aus Datei…</translation>
    </message>
    <message>
        <source>Transfer Shapes from File…</source>
        <translation>Formen aus Datei übertragen…</translation>
    </message>
    <message>
        <source>Select the meshes that take, then Shift+click the one that gives.</source>
        <translation>Wählen Sie die Ziel-Meshes aus und klicken Sie dann mit Umschalt auf die Quelle.</translation>
    </message>
    <message>
        <source>Shape from Mesh</source>
        <translation>Form aus Mesh</translation>
    </message>
    <message>
        <source>Makes a shape of how the mesh selected last, a remodelled copy, differs from the first.</source>
        <translation>Macht eine Form aus dem Unterschied zwischen dem zuletzt ausgewählten Mesh, einer veränderten Kopie, und dem ersten.</translation>
    </message>
    <message>
        <source>Transfer Shapes</source>
        <translation>Formen übertragen</translation>
    </message>
    <message>
        <source>Gives the selected meshes, such as clothes, the shapes of the mesh selected last.</source>
        <translation>Gibt den ausgewählten Meshes, etwa Kleidung, die Formen des zuletzt ausgewählten.</translation>
    </message>
    <message>
        <source>Import Shape Animation…</source>
        <translation>Formanimation importieren…</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tabellen (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Sculpt</source>
        <translation>Modellieren</translation>
    </message>
    <message>
        <source>Sculpt the chosen shape or, on a posed mesh, a corrective for that pose.</source>
        <translation>Modelliert die gewählte Form oder, auf einem posierten Mesh, eine Korrekturform für diese Pose.</translation>
    </message>
    <message>
        <source>Sculpt Corrective</source>
        <translation>Korrekturform</translation>
    </message>
    <message>
        <source>Mends how this pose looks. What you sculpt shows whenever the joints there bend this way.</source>
        <translation>Bessert diese Pose aus. Was Sie modellieren, erscheint immer, wenn sich die Gelenke dort so beugen.</translation>
    </message>
    <message>
        <source>Pose a joint in the Skin or Animate workspace first.</source>
        <translation>Posieren Sie zuerst ein Gelenk im Arbeitsbereich „Skin“ oder „Animation“.</translation>
    </message>
    <message>
        <source>Add Driver…</source>
        <translation>Treiber hinzufügen…</translation>
    </message>
    <message>
        <source>Add Face Controls…</source>
        <translation>Gesichts-Controller…</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Find a shape</source>
        <translation>Form suchen</translation>
    </message>
    <message>
        <source>Shows only the shapes whose name or group holds this text.</source>
        <translation>Zeigt nur die Formen, deren Name oder Gruppe diesen Text enthält.</translation>
    </message>
    <message>
        <source>More for shapes</source>
        <translation>Mehr für Formen</translation>
    </message>
    <message>
        <source>There are no shapes yet. Add one and sculpt it, or pose a joint and sculpt a corrective.</source>
        <translation>Es gibt noch keine Formen. Fügen Sie eine hinzu und modellieren Sie sie, oder posieren Sie ein Gelenk und modellieren Sie eine Korrekturform.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Gesicht</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>Treiber</translation>
    </message>
</context>
<context>
    <name>sinew::ShareBars</name>
    <message>
        <source>Meshes</source>
        <translation>Meshes</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
</context>
<context>
    <name>sinew::ShortcutDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Find by name or key</source>
        <translation>Nach Name oder Taste suchen</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Alles zurücksetzen</translation>
    </message>
    <message>
        <source>Gives every action its original keys.</source>
        <translation>Gibt jeder Aktion ihr ursprüngliches Tastenkürzel zurück.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Click here, then press the keys for the chosen action.</source>
        <translation>Klicken Sie hier und drücken Sie dann die Tasten für die gewählte Aktion.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Leaves the chosen action without keys.</source>
        <translation>Entfernt das Tastenkürzel der gewählten Aktion.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Gives the chosen action its original keys.</source>
        <translation>Gibt der gewählten Aktion ihr ursprüngliches Tastenkürzel zurück.</translation>
    </message>
    <message>
        <source>These keys were taken from “%1”.</source>
        <translation>Dieses Tastenkürzel wurde bei „%1“ entfernt.</translation>
    </message>
</context>
<context>
    <name>sinew::ShownCurves</name>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>IK blend</source>
        <translation>IK-Anteil</translation>
    </message>
    <message>
        <source>Foot roll</source>
        <translation>Abrollen</translation>
    </message>
    <message>
        <source>Aim weight</source>
        <translation>Aim-Gewicht</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Elternknoten</translation>
    </message>
    <message>
        <source>Morph %1</source>
        <translation>Morph %1</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Foot bank</source>
        <translation>Fußneigung</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Dehnung</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>Krümmung</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Spreizung</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
</context>
<context>
    <name>sinew::SimilarityMap</name>
    <message>
        <source>Similarity map</source>
        <translation>Ähnlichkeitskarte</translation>
    </message>
    <message>
        <source>The first take runs down and the second across; bright frames are alike. White dots are transitions of the graph, rings are too rough or dead ends, and red ones are forbidden. Click one to preview or forbid it.</source>
        <translation>Der erste Take verläuft nach unten, der zweite nach rechts; helle Frames ähneln sich. Weiße Punkte sind Übergänge des Graphen, Ringe sind zu grob oder Sackgassen, rote sind verboten. Klicken Sie auf einen, um ihn anzusehen oder zu verbieten.</translation>
    </message>
</context>
<context>
    <name>sinew::SizeCurve</name>
    <message>
        <source>The size at each tolerance. Drag to choose one.</source>
        <translation>Die Größe bei jeder Toleranz. Ziehen Sie, um eine zu wählen.</translation>
    </message>
    <message>
        <source>%L1 mm</source>
        <translation>%L1 mm</translation>
    </message>
</context>
<context>
    <name>sinew::SizePage</name>
    <message>
        <source>Spends the tolerance on a smaller glTF file, as far as the engine reads one.</source>
        <translation>Nutzt die Toleranz für eine kleinere glTF-Datei, soweit die Engine sie liest.</translation>
    </message>
    <message>
        <source>Compress</source>
        <translation>Komprimieren</translation>
    </message>
    <message>
        <source>Open or build something first.</source>
        <translation>Öffnen oder erstellen Sie zuerst etwas.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen…</translation>
    </message>
    <message>
        <source>%1, with a worst error of %L2 mm.</source>
        <translation>%1, mit einem größten Fehler von %L2 mm.</translation>
    </message>
    <message>
        <source>About %1, with a worst error of about %L2 mm.</source>
        <translation>Etwa %1, mit einem größten Fehler von etwa %L2 mm.</translation>
    </message>
</context>
<context>
    <name>sinew::SkinFeature</name>
    <message>
        <source>Bind a mesh first.</source>
        <translation>Binden Sie zuerst ein Mesh.</translation>
    </message>
    <message>
        <source>Go to the Skin workspace first.</source>
        <translation>Wechseln Sie zuerst in den Arbeitsbereich „Skin“.</translation>
    </message>
    <message>
        <source>Paint Weights</source>
        <translation>Gewichte malen</translation>
    </message>
    <message>
        <source>Paint how much the selected joint moves the skin.</source>
        <translation>Malen Sie, wie stark das ausgewählte Gelenk den Skin bewegt.</translation>
    </message>
    <message>
        <source>Select Vertices</source>
        <translation>Vertices auswählen</translation>
    </message>
    <message>
        <source>Choose the vertices that painting and binding may change.</source>
        <translation>Wählen Sie die Vertices, die sich beim Malen und Binden ändern dürfen.</translation>
    </message>
    <message>
        <source>Bone Radii</source>
        <translation>Knochenradien</translation>
    </message>
    <message>
        <source>See and drag how far each bone reaches in inverse-distance binding.</source>
        <translation>Sehen und ändern Sie durch Ziehen, wie weit jeder Knochen beim Binden nach inversem Abstand reicht.</translation>
    </message>
    <message>
        <source>Select a joint first.</source>
        <translation>Wählen Sie zuerst ein Gelenk aus.</translation>
    </message>
    <message>
        <source>Flood…</source>
        <translation>Füllen…</translation>
    </message>
    <message>
        <source>Smooth…</source>
        <translation>Glätten…</translation>
    </message>
    <message>
        <source>Prune…</source>
        <translation>Ausdünnen…</translation>
    </message>
    <message>
        <source>Limit Influences…</source>
        <translation>Einflüsse begrenzen…</translation>
    </message>
    <message>
        <source>Mirror Weights…</source>
        <translation>Gewichte spiegeln…</translation>
    </message>
    <message>
        <source>Move Weights</source>
        <translation>Gewichte verschieben</translation>
    </message>
    <message>
        <source>Hands the weights of the joint selected first to the one selected last.</source>
        <translation>Übergibt die Gewichte des zuerst ausgewählten Gelenks an das zuletzt ausgewählte.</translation>
    </message>
    <message>
        <source>Select the joint that gives, then Shift+click the one that takes.</source>
        <translation>Wählen Sie das abgebende Gelenk aus und klicken Sie dann mit Umschalt auf das empfangende.</translation>
    </message>
    <message>
        <source>Transfer Weights</source>
        <translation>Gewichte übertragen</translation>
    </message>
    <message>
        <source>Gives the selected meshes, such as clothes, the weights of the mesh selected last.</source>
        <translation>Gibt den ausgewählten Meshes, etwa Kleidung, die Gewichte des zuletzt ausgewählten Meshes.</translation>
    </message>
    <message>
        <source>Select the clothes, then Shift+click the body.</source>
        <translation>Wählen Sie die Kleidung aus und klicken Sie dann mit Umschalt auf den Körper.</translation>
    </message>
    <message>
        <source>Range of Motion</source>
        <translation>Bewegungstest</translation>
    </message>
    <message>
        <source>Range of motion</source>
        <translation>Bewegungstest</translation>
    </message>
    <message>
        <source>Lock or Unlock Weights</source>
        <translation>Gewichte sperren/entsperren</translation>
    </message>
    <message>
        <source>A locked joint&apos;s weights are changed neither by painting nor by binding.</source>
        <translation>Die Gewichte eines gesperrten Gelenks ändern sich weder beim Malen noch beim Binden.</translation>
    </message>
    <message>
        <source>Unbind</source>
        <translation>Bindung lösen</translation>
    </message>
    <message>
        <source>Removes the selected meshes&apos; weights, leaving them where they are.</source>
        <translation>Entfernt die Gewichte der ausgewählten Meshes und lässt die Meshes an ihrem Platz.</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Adds the neighbours of the selected vertices.</source>
        <translation>Fügt die Nachbarn der ausgewählten Vertices hinzu.</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>Drops the selected vertices at the edge.</source>
        <translation>Wählt die Vertices am Rand der Auswahl ab.</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Abwählen</translation>
    </message>
    <message>
        <source>With no vertices selected, all can be painted.</source>
        <translation>Sind keine Vertices ausgewählt, lassen sich alle bemalen.</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Selects the vertices that are not selected.</source>
        <translation>Wählt die nicht ausgewählten Vertices aus.</translation>
    </message>
    <message>
        <source>Select Joint&apos;s Vertices</source>
        <translation>Vertices des Gelenks auswählen</translation>
    </message>
    <message>
        <source>Selects the vertices that the joint moves.</source>
        <translation>Wählt die Vertices aus, die das Gelenk bewegt.</translation>
    </message>
    <message>
        <source>Replace Mesh…</source>
        <translation>Mesh ersetzen…</translation>
    </message>
    <message>
        <source>Replace Mesh</source>
        <translation>Mesh ersetzen</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vertices</translation>
    </message>
    <message>
        <source>Only the selected vertices can change (%1 deselects)</source>
        <translation>Nur die ausgewählten Vertices können sich ändern (%1 wählt ab)</translation>
    </message>
    <message>
        <source>Take Snapshot</source>
        <translation>Schnappschuss erstellen</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Schnappschuss</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Improve</source>
        <translation>Verbessern</translation>
    </message>
</context>
<context>
    <name>sinew::SkinPanel</name>
    <message>
        <source>Bind</source>
        <translation>Binden</translation>
    </message>
    <message>
        <source>Open or import a mesh first.</source>
        <translation>Öffnen oder importieren Sie zuerst ein Mesh.</translation>
    </message>
    <message>
        <source>Build a skeleton in the Rig workspace first.</source>
        <translation>Erstellen Sie zuerst im Arbeitsbereich „Rig“ ein Skelett.</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Gelenke</translation>
    </message>
    <message>
        <source>Nothing is bound yet. Press Bind to make the mesh follow the skeleton.</source>
        <translation>Noch ist nichts gebunden. Klicken Sie auf „Binden“, damit das Mesh dem Skelett folgt.</translation>
    </message>
    <message>
        <source>Rebind Joints</source>
        <translation>Neu binden</translation>
    </message>
    <message>
        <source>Gives only the selected joints fresh weights. The others share the rest as before.</source>
        <translation>Gibt nur den ausgewählten Gelenken neue Gewichte. Die anderen teilen sich den Rest wie zuvor.</translation>
    </message>
    <message>
        <source>Select the joints first.</source>
        <translation>Wählen Sie zuerst die Gelenke aus.</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vertices</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Check Deformation</source>
        <translation>Verformung prüfen</translation>
    </message>
    <message>
        <source>Bends every joint and lists the worst places.</source>
        <translation>Beugt jedes Gelenk und listet die schlechtesten Stellen auf.</translation>
    </message>
    <message>
        <source>Find a joint</source>
        <translation>Gelenk suchen</translation>
    </message>
    <message>
        <source>Shows only the joints whose names hold this text.</source>
        <translation>Zeigt nur die Gelenke, deren Name diesen Text enthält.</translation>
    </message>
    <message>
        <source>Weights of the selected vertices</source>
        <translation>Gewichte der ausgewählten Vertices</translation>
    </message>
    <message>
        <source>Type a weight from 0 to 1. The vertex&apos;s other joints make room for it.</source>
        <translation>Geben Sie ein Gewicht von 0 bis 1 ein. Die anderen Gelenke des Vertex machen dafür Platz.</translation>
    </message>
    <message>
        <source>Select vertices (V) to see their weights here. While any are selected, only they can be painted or bound.</source>
        <translation>Wählen Sie Vertices aus (V), um hier ihre Gewichte zu sehen. Solange welche ausgewählt sind, lassen sich nur diese bemalen oder binden.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Makes the selected meshes, or all, follow the skeleton. Locked and painted weights stay, and so do those outside any selected vertices.</source>
        <translation>Lässt die ausgewählten oder alle Meshes dem Skelett folgen. Gesperrte und gemalte Gewichte bleiben, ebenso die außerhalb ausgewählter Vertices.</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>Stände</translation>
    </message>
</context>
<context>
    <name>sinew::Snapping</name>
    <message>
        <source>Limb&apos;s middle</source>
        <translation>Gliedmaßenmitte</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Vertex</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>Kein Einrasten</translation>
    </message>
</context>
<context>
    <name>sinew::SnapshotsPanel</name>
    <message>
        <source>Take a snapshot before you try something. You can then compare with it, blend it, or brush it back in.</source>
        <translation>Erstellen Sie einen Schnappschuss, bevor Sie etwas ausprobieren. Dann können Sie ihn vergleichen, einmischen oder zurückmalen.</translation>
    </message>
    <message>
        <source>Snapshots of the weights</source>
        <translation>Schnappschüsse der Gewichte</translation>
    </message>
    <message>
        <source>Double-click to rename. The Snapshot brush paints the chosen one back in.</source>
        <translation>Doppelklick benennt um. Der Schnappschuss-Pinsel malt den gewählten zurück.</translation>
    </message>
    <message>
        <source>Hold to Compare</source>
        <translation>Zum Vergleich halten</translation>
    </message>
    <message>
        <source>Shows the snapshot&apos;s weights while it is held down.</source>
        <translation>Zeigt die Gewichte des Schnappschusses, solange die Taste gedrückt ist.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Puts the snapshot&apos;s weights back, on the selected vertices or on all.</source>
        <translation>Stellt die Gewichte des Schnappschusses wieder her, auf den gewählten Vertices oder auf allen.</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mischen</translation>
    </message>
</context>
<context>
    <name>sinew::SpaceActions</name>
    <message>
        <source>Select what is to move, choose this, and click where it goes.</source>
        <translation>Wählen Sie aus, was sich bewegen soll, dann diesen Befehl, und klicken Sie auf das Ziel.</translation>
    </message>
    <message>
        <source>Snap to Node</source>
        <translation>An Knoten einrasten</translation>
    </message>
    <message>
        <source>Click the node to snap to.</source>
        <translation>Klicken Sie auf den Zielknoten.</translation>
    </message>
    <message>
        <source>Snap over a Range…</source>
        <translation>Über einen Bereich einrasten…</translation>
    </message>
    <message>
        <source>Hold in the World…</source>
        <translation>In der Welt festhalten…</translation>
    </message>
    <message>
        <source>Moves the selection&apos;s motion to a new control, about the pivot if you have placed one with Shift+right-click.</source>
        <translation>Überträgt die Bewegung der Auswahl auf einen neuen Controller, um den Pivot, falls Sie mit Umschalt+Rechtsklick einen gesetzt haben.</translation>
    </message>
    <message>
        <source>Temporary Control in the World</source>
        <translation>Temporärer Controller in der Welt</translation>
    </message>
    <message>
        <source>Temporary Control on a Node</source>
        <translation>Temporärer Controller an einem Knoten</translation>
    </message>
    <message>
        <source>Click the node that is to carry the control.</source>
        <translation>Klicken Sie auf den Knoten, der den Controller tragen soll.</translation>
    </message>
    <message>
        <source>Bake Back</source>
        <translation>Zurückbacken</translation>
    </message>
    <message>
        <source>Select a temporary control first.</source>
        <translation>Wählen Sie zuerst einen temporären Controller aus.</translation>
    </message>
    <message>
        <source>Bake Constraints</source>
        <translation>Constraints backen</translation>
    </message>
    <message>
        <source>Snap and Hold</source>
        <translation>Einrasten und festhalten</translation>
    </message>
    <message>
        <source>Go to the Animate workspace first.</source>
        <translation>Wechseln Sie zuerst in den Arbeitsbereich Animation.</translation>
    </message>
</context>
<context>
    <name>sinew::SplitDialog</name>
    <message>
        <source>Cut at This Frame</source>
        <translation>An diesem Frame schneiden</translation>
    </message>
    <message>
        <source>Parts the range that the playhead is in, or starts a new one there.</source>
        <translation>Teilt den Bereich, in dem der Abspielkopf steht, oder beginnt dort einen neuen.</translation>
    </message>
    <message>
        <source>Each range of frames becomes a clip. Scrub the timeline, and cut.</source>
        <translation>Jeder Frame-Bereich wird ein Clip. Ziehen Sie durch die Zeitleiste und schneiden Sie.</translation>
    </message>
    <message>
        <source>The first frame</source>
        <translation>Der erste Frame</translation>
    </message>
    <message>
        <source>The last frame</source>
        <translation>Der letzte Frame</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Leave This Range Out</source>
        <translation>Diesen Bereich auslassen</translation>
    </message>
</context>
<context>
    <name>sinew::StartScreen</name>
    <message>
        <source>Projects and models that you open are listed here. You can also drop one on this window.</source>
        <translation>Projekte und Modelle, die Sie öffnen, erscheinen hier. Sie können sie auch auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Your own work</source>
        <translation>Ihre eigene Arbeit</translation>
    </message>
    <message>
        <source>Start with a sample</source>
        <translation>Mit einem Beispiel beginnen</translation>
    </message>
    <message>
        <source>Rigs, skins and animates game characters.</source>
        <translation>Rigging, Skinning und Animation für Spielfiguren.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnete Dateien</translation>
    </message>
    <message>
        <source>Sinew ended before “%1” was saved. The work was kept as it was at %2.</source>
        <translation>Sinew wurde beendet, bevor „%1“ gespeichert war. Die Arbeit wurde mit Stand vom %2 gesichert.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Delete It</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Dies lässt sich nicht rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>sinew::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stops the running job (Esc).</source>
        <translation>Bricht den laufenden Vorgang ab (Esc).</translation>
    </message>
    <message>
        <source>Adjust: %1</source>
        <translation>Anpassen: %1</translation>
    </message>
    <message>
        <source>Ends the recording and saves the recipe.</source>
        <translation>Beendet die Aufnahme und speichert das Rezept.</translation>
    </message>
    <message>
        <source>Recorded steps: %L1</source>
        <translation>Aufgenommene Schritte: %L1</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Simulation läuft</translation>
    </message>
    <message>
        <source>Vertices: %L1 · Joints: %L2</source>
        <translation>Vertices: %L1 · Gelenke: %L2</translation>
    </message>
</context>
<context>
    <name>sinew::SynthesisFeature</name>
    <message>
        <source>Draw Path</source>
        <translation>Pfad zeichnen</translation>
    </message>
    <message>
        <source>Draw and edit the path on the floor that new motion follows.</source>
        <translation>Zeichnen und bearbeiten Sie den Pfad auf dem Boden, dem neue Bewegung folgt.</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Steuern</translation>
    </message>
    <message>
        <source>Steer the character live by motion matching, and record the drive as a clip.</source>
        <translation>Steuern Sie die Figur live per Motion Matching und nehmen Sie den Lauf als Clip auf.</translation>
    </message>
    <message>
        <source>Library…</source>
        <translation>Bibliothek…</translation>
    </message>
    <message>
        <source>Choose the motion library&apos;s clips, and see its coverage and its motion graph.</source>
        <translation>Wählen Sie die Clips der Bewegungsbibliothek und sehen Sie deren Abdeckung und Motion-Graph.</translation>
    </message>
    <message>
        <source>Use All Clips</source>
        <translation>Alle Clips nutzen</translation>
    </message>
    <message>
        <source>Puts every clip into the motion library.</source>
        <translation>Nimmt alle Clips in die Bewegungsbibliothek auf.</translation>
    </message>
    <message>
        <source>Import some takes first.</source>
        <translation>Importieren Sie zuerst einige Takes.</translation>
    </message>
    <message>
        <source>Clear Path</source>
        <translation>Pfad löschen</translation>
    </message>
    <message>
        <source>Removes the path from the floor.</source>
        <translation>Entfernt den Pfad vom Boden.</translation>
    </message>
    <message>
        <source>There is no path.</source>
        <translation>Es gibt keinen Pfad.</translation>
    </message>
    <message>
        <source>Add This Pose</source>
        <translation>Pose hinzufügen</translation>
    </message>
    <message>
        <source>Adds the pose of this frame to those that new motion passes through.</source>
        <translation>Fügt die Pose dieses Frames den Posen hinzu, die neue Bewegung durchläuft.</translation>
    </message>
    <message>
        <source>Exporting the motion database</source>
        <translation>Bewegungsdatenbank wird exportiert</translation>
    </message>
    <message>
        <source>Exported the motion database to %1.</source>
        <translation>Die Bewegungsdatenbank wurde nach %1 exportiert.</translation>
    </message>
    <message>
        <source>Export Motion Database…</source>
        <translation>Bewegungsdatenbank exportieren…</translation>
    </message>
    <message>
        <source>Writes the library&apos;s poses and weighted features, for motion matching in a game.</source>
        <translation>Schreibt die Posen und gewichteten Merkmale der Bibliothek für Motion Matching in einem Spiel.</translation>
    </message>
    <message>
        <source>Export Motion Database</source>
        <translation>Bewegungsdatenbank exportieren</translation>
    </message>
    <message>
        <source>Motion database (*.smdb)</source>
        <translation>Bewegungsdatenbank (*.smdb)</translation>
    </message>
    <message>
        <source>Choose the library&apos;s clips first.</source>
        <translation>Wählen Sie zuerst die Clips der Bibliothek.</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Zyklen</translation>
    </message>
    <message>
        <source>Build a skeleton first.</source>
        <translation>Erstellen Sie zuerst ein Skelett.</translation>
    </message>
    <message>
        <source>Add a Walk</source>
        <translation>Gang hinzufügen</translation>
    </message>
    <message>
        <source>Adds a walk cycle made from the character&apos;s parts. The Cycles page of the Motion workspace changes it.</source>
        <translation>Fügt einen Gehzyklus aus den Körperteilen hinzu. Die Seite Zyklen im Arbeitsbereich Bewegung ändert ihn.</translation>
    </message>
    <message>
        <source>Add Cycle…</source>
        <translation>Zyklus hinzufügen…</translation>
    </message>
</context>
<context>
    <name>sinew::TakesPage</name>
    <message>
        <source>Feet</source>
        <translation>Füße</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>Bereinigen</translation>
    </message>
    <message>
        <source>Loop and join</source>
        <translation>Loop und Verbinden</translation>
    </message>
    <message>
        <source>Fewer keys</source>
        <translation>Weniger Keys</translation>
    </message>
    <message>
        <source>Retarget Takes…</source>
        <translation>Takes retargeten…</translation>
    </message>
    <message>
        <source>Puts the motion in BVH, FBX or glTF files on this character, whatever their skeleton.</source>
        <translation>Überträgt die Bewegung aus BVH-, FBX- oder glTF-Dateien auf diese Figur, unabhängig von deren Skelett.</translation>
    </message>
    <message>
        <source>Open a character with a skeleton first.</source>
        <translation>Öffnen Sie zuerst eine Figur mit Skelett.</translation>
    </message>
    <message>
        <source>Follow Character</source>
        <translation>Figur folgen</translation>
    </message>
    <message>
        <source>In the Motion workspace, the view travels with the character.</source>
        <translation>Im Arbeitsbereich „Bewegung“ wandert die Ansicht mit der Figur.</translation>
    </message>
    <message>
        <source>Detect Contacts</source>
        <translation>Kontakte erkennen</translation>
    </message>
    <message>
        <source>Lock Feet</source>
        <translation>Füße festsetzen</translation>
    </message>
    <message>
        <source>Resample…</source>
        <translation>Neu abtasten…</translation>
    </message>
    <message>
        <source>Smooth…</source>
        <translation>Glätten…</translation>
    </message>
    <message>
        <source>Takes the jitter out of the selected joints&apos; motion, or of all.</source>
        <translation>Entfernt das Zittern aus der Bewegung der ausgewählten oder aller Gelenke.</translation>
    </message>
    <message>
        <source>Mend Glitches…</source>
        <translation>Störungen beheben…</translation>
    </message>
    <message>
        <source>Drop Calibration Frame</source>
        <translation>Kalibrierframe entfernen</translation>
    </message>
    <message>
        <source>Make Loop</source>
        <translation>Loop erstellen</translation>
    </message>
    <message>
        <source>Adds the clip&apos;s best cycle as a seamless loop with root motion.</source>
        <translation>Fügt den besten Zyklus des Clips als nahtlosen Loop mit Root Motion hinzu.</translation>
    </message>
    <message>
        <source>Loop in Place</source>
        <translation>Loop am Ort</translation>
    </message>
    <message>
        <source>Adds the clip&apos;s best cycle as a seamless loop that stays on the spot.</source>
        <translation>Fügt den besten Zyklus des Clips als nahtlosen Loop hinzu, der auf der Stelle bleibt.</translation>
    </message>
    <message>
        <source>Make Loop with Options…</source>
        <translation>Loop mit Optionen erstellen…</translation>
    </message>
    <message>
        <source>The clip that Join fades into</source>
        <translation>Der Clip, in den „Verbinden mit“ überblendet</translation>
    </message>
    <message>
        <source>Join To…</source>
        <translation>Verbinden mit…</translation>
    </message>
    <message>
        <source>Adds a clip that plays this one and fades into the one chosen on the Takes page.</source>
        <translation>Fügt einen Clip hinzu, der diesen abspielt und in den auf der Seite „Takes“ gewählten überblendet.</translation>
    </message>
    <message>
        <source>Retarget Takes</source>
        <translation>Takes retargeten</translation>
    </message>
    <message>
        <source>Takes (%1)</source>
        <translation>Takes (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Takes</translation>
    </message>
    <message>
        <source>Clear Limbs…</source>
        <translation>Gliedmaßen freistellen…</translation>
    </message>
</context>
<context>
    <name>sinew::TargetPoseList</name>
    <message>
        <source>Go to a frame of any clip and add its pose. It takes two or more.</source>
        <translation>Gehen Sie zu einem Frame eines beliebigen Clips und fügen Sie dessen Pose hinzu. Nötig sind mindestens zwei.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>When the new clip reaches the chosen pose, in seconds</source>
        <translation>Wann der neue Clip die gewählte Pose erreicht, in Sekunden</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Reach it at</source>
        <translation>Erreichen bei</translation>
    </message>
    <message>
        <source>Poses to pass through</source>
        <translation>Zu durchlaufende Posen</translation>
    </message>
    <message>
        <source>The poses, in order. Click one to see it.</source>
        <translation>Die Posen der Reihe nach. Ein Klick zeigt die Pose.</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1 bei %2 s</translation>
    </message>
    <message>
        <source>%1 s: %2</source>
        <translation>%1 s: %2</translation>
    </message>
    <message>
        <source>Removes the chosen pose from the list.</source>
        <translation>Entfernt die gewählte Pose aus der Liste.</translation>
    </message>
    <message>
        <source>Add a pose first.</source>
        <translation>Fügen Sie zuerst eine Pose hinzu.</translation>
    </message>
</context>
<context>
    <name>sinew::ThicknessView</name>
    <message>
        <source>Colour by thickness</source>
        <translation>Nach Dicke einfärben</translation>
    </message>
    <message>
        <source>Red is thinner than in the bind pose, and blue is thicker.</source>
        <translation>Rot ist dünner als in der Bindepose, Blau ist dicker.</translation>
    </message>
    <message>
        <source>Show Before</source>
        <translation>Vorher zeigen</translation>
    </message>
    <message>
        <source>Shows the skin without its improvement, in any pose, until the next edit.</source>
        <translation>Zeigt den Skin in jeder Pose ohne seine Verbesserung, bis zur nächsten Änderung.</translation>
    </message>
    <message>
        <source>%1% thinner</source>
        <translation>%1 % dünner</translation>
    </message>
    <message>
        <source>%1% thicker</source>
        <translation>%1 % dicker</translation>
    </message>
    <message>
        <source>How the flesh&apos;s thickness differs from the bind pose&apos;s, in the worst fiftieth of the skin.</source>
        <translation>Wie die Dicke im schlechtesten Fünfzigstel des Skins von der Bindepose abweicht.</translation>
    </message>
    <message>
        <source>In this pose</source>
        <translation>In dieser Pose</translation>
    </message>
    <message>
        <source>Thinner by</source>
        <translation>Dünner um</translation>
    </message>
    <message>
        <source>Thicker by</source>
        <translation>Dicker um</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Davor</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Measuring thickness</source>
        <translation>Dicke wird gemessen</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Show After</source>
        <translation>Nachher zeigen</translation>
    </message>
    <message>
        <source>Play a clip, or bend a joint, to see where the flesh loses its shape.</source>
        <translation>Spielen Sie einen Clip ab oder beugen Sie ein Gelenk, um zu sehen, wo der Körper seine Form verliert.</translation>
    </message>
    <message>
        <source>Bind a mesh first.</source>
        <translation>Binden Sie zuerst ein Mesh.</translation>
    </message>
</context>
<context>
    <name>sinew::TimeView</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Pose a joint or press %1, and a clip starts here.</source>
        <translation>Posieren Sie ein Gelenk oder drücken Sie %1; dann beginnt hier ein Clip.</translation>
    </message>
    <message>
        <source>Choose a clip on the left to play it.</source>
        <translation>Wählen Sie links einen Clip, um ihn abzuspielen.</translation>
    </message>
</context>
<context>
    <name>sinew::Timeline</name>
    <message>
        <source>Tall Key Editor</source>
        <translation>Großer Key-Editor</translation>
    </message>
    <message>
        <source>Gives the key editors most of the window.</source>
        <translation>Gibt den Key-Editoren den größten Teil des Fensters.</translation>
    </message>
    <message>
        <source>Go to the Animate workspace first.</source>
        <translation>Wechseln Sie zuerst in den Arbeitsbereich „Animation“.</translation>
    </message>
</context>
<context>
    <name>sinew::ToolBox</name>
    <message>
        <source>Select Tool</source>
        <translation>Auswahlwerkzeug</translation>
    </message>
    <message>
        <source>Click or drag a box to select.</source>
        <translation>Klicken Sie oder ziehen Sie einen Rahmen, um auszuwählen.</translation>
    </message>
    <message>
        <source>Move Tool</source>
        <translation>Verschiebewerkzeug</translation>
    </message>
    <message>
        <source>Move the selection by its handles.</source>
        <translation>Verschieben Sie die Auswahl an ihren Griffen.</translation>
    </message>
    <message>
        <source>Rotate Tool</source>
        <translation>Drehwerkzeug</translation>
    </message>
    <message>
        <source>Turn the selection by its rings.</source>
        <translation>Drehen Sie die Auswahl an ihren Ringen.</translation>
    </message>
    <message>
        <source>Scale Tool</source>
        <translation>Skalierwerkzeug</translation>
    </message>
    <message>
        <source>Scale the selection along its own axes.</source>
        <translation>Skalieren Sie die Auswahl entlang ihrer eigenen Achsen.</translation>
    </message>
    <message>
        <source>Go to Rig, Skin or Animate first.</source>
        <translation>Wechseln Sie zuerst zu „Rig“, „Skin“ oder „Animation“.</translation>
    </message>
    <message>
        <source>Select something that is not locked first.</source>
        <translation>Wählen Sie zuerst etwas aus, das nicht gesperrt ist.</translation>
    </message>
    <message>
        <source>Follows the mouse until a click. X, Y and Z constrain it, and digits give the amount.</source>
        <translation>Folgt der Maus bis zum Klick. X, Y und Z schränken ein, Ziffern geben den Betrag an.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalieren</translation>
    </message>
</context>
<context>
    <name>sinew::TransformDrag</name>
    <message>
        <source>X, Y, Z: along an axis · Shift+X, Y, Z: in a plane · Type an amount · Ctrl: steps · Enter or click: done · Esc: cancel</source>
        <translation>X, Y, Z: entlang einer Achse · Umschalt+X, Y, Z: in einer Ebene · Betrag eingeben · Strg: Schritte · Eingabe oder Klick: fertig · Esc: abbrechen</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>%L1°</source>
        <translation>%L1°</translation>
    </message>
    <message>
        <source>× %L1</source>
        <translation>× %L1</translation>
    </message>
    <message>
        <source>%1 (typed: %2)</source>
        <translation>%1 (eingegeben: %2)</translation>
    </message>
</context>
<context>
    <name>sinew::TransformSection</name>
    <message>
        <source>Position in the parent&apos;s space, in metres</source>
        <translation>Position im Raum des Elternknotens in Metern</translation>
    </message>
    <message>
        <source>Rotation, in degrees</source>
        <translation>Rotation in Grad</translation>
    </message>
    <message>
        <source>Axis of rotation</source>
        <translation>Rotationsachse</translation>
    </message>
    <message>
        <source>Angle about the axis, in degrees</source>
        <translation>Winkel um die Achse in Grad</translation>
    </message>
    <message>
        <source>The quaternion&apos;s W</source>
        <translation>Das W des Quaternions</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>The order in which the angles apply. Changing it keeps the motion.</source>
        <translation>Die Reihenfolge, in der die Winkel angewendet werden. Beim Ändern bleibt die Bewegung erhalten.</translation>
    </message>
    <message>
        <source>How the rotation is shown</source>
        <translation>Wie die Rotation angezeigt wird</translation>
    </message>
    <message>
        <source>Euler angles</source>
        <translation>Euler-Winkel</translation>
    </message>
    <message>
        <source>Axis and angle</source>
        <translation>Achse und Winkel</translation>
    </message>
    <message>
        <source>Quaternion</source>
        <translation>Quaternion</translation>
    </message>
    <message>
        <source>Near gimbal lock: two of the angles turn about almost the same axis. Another order avoids it.</source>
        <translation>Nahe am Gimbal Lock: Zwei der Winkel drehen um fast dieselbe Achse. Eine andere Reihenfolge vermeidet das.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>X, Y, Z</source>
        <translation>X, Y, Z</translation>
    </message>
</context>
<context>
    <name>sinew::TransitionBar</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation>Verbieten</translation>
    </message>
    <message>
        <source>Click a transition first.</source>
        <translation>Klicken Sie zuerst auf einen Übergang.</translation>
    </message>
    <message>
        <source>Loops a second either side of the transition in the 3D view.</source>
        <translation>Spielt in der 3D-Ansicht je eine Sekunde vor und nach dem Übergang als Loop ab.</translation>
    </message>
    <message>
        <source>Keeps the graph from using this transition, or allows it again.</source>
        <translation>Hindert den Graphen daran, diesen Übergang zu nutzen, oder erlaubt ihn wieder.</translation>
    </message>
    <message>
        <source>Click a transition to see it.</source>
        <translation>Klicken Sie auf einen Übergang, um ihn zu sehen.</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1 bei %2 s</translation>
    </message>
    <message>
        <source>From %1
to %2</source>
        <translation>Von %1
zu %2</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
</context>
<context>
    <name>sinew::Transport</name>
    <message>
        <source>Play or Pause</source>
        <translation>Abspielen/Pause</translation>
    </message>
    <message>
        <source>First Frame</source>
        <translation>Erster Frame</translation>
    </message>
    <message>
        <source>Last Frame</source>
        <translation>Letzter Frame</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Voriger Frame</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Nächster Frame</translation>
    </message>
    <message>
        <source>Of the selection, or with none of any node.</source>
        <translation>Der Auswahl oder, ohne Auswahl, eines beliebigen Knotens.</translation>
    </message>
    <message>
        <source>Previous Key</source>
        <translation>Voriger Key</translation>
    </message>
    <message>
        <source>Next Key</source>
        <translation>Nächster Key</translation>
    </message>
    <message>
        <source>The current frame (Left and Right)</source>
        <translation>Der aktuelle Frame (Pfeiltasten links und rechts)</translation>
    </message>
    <message>
        <source>The clip&apos;s first frame</source>
        <translation>Der erste Frame des Clips</translation>
    </message>
    <message>
        <source>The clip&apos;s last frame</source>
        <translation>Der letzte Frame des Clips</translation>
    </message>
    <message>
        <source>Frames a second. Keys keep their times in seconds.</source>
        <translation>Frames pro Sekunde. Keys behalten ihre Zeiten in Sekunden.</translation>
    </message>
    <message>
        <source>How fast it plays: 1 is real time, and below 0 is backwards. The clip does not change.</source>
        <translation>Das Abspieltempo: 1 ist Echtzeit, unter 0 rückwärts. Der Clip ändert sich nicht.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>FPS</source>
        <translation>FPS</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>sinew::TubeTool</name>
    <message>
        <source>Click: start a tail or tentacle; its chain hangs from the selected joint</source>
        <translation>Klick: Schwanz oder Tentakel beginnen; seine Kette hängt am ausgewählten Gelenk</translation>
    </message>
    <message>
        <source>Click: next point · Drag a point: reshape · Backspace: remove the last · Enter or right-click: done · Esc: cancel</source>
        <translation>Klick: nächster Punkt · Punkt ziehen: umformen · Rücktaste: letzten entfernen · Eingabe oder Rechtsklick: fertig · Esc: abbrechen</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>The radius at the start, in metres</source>
        <translation>Der Radius am Anfang in Metern</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>The radius at the tip, in metres</source>
        <translation>Der Radius an der Spitze in Metern</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>The number of bones in the chain</source>
        <translation>Die Anzahl der Knochen in der Kette</translation>
    </message>
</context>
<context>
    <name>sinew::VectorField</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>sinew::VertexTool</name>
    <message>
        <source>Drag: select vertices · Click: a whole piece, or nothing · Shift: add · Ctrl: remove · + and −: grow and shrink</source>
        <translation>Ziehen: Vertices auswählen · Klick: ganzes Teilstück oder nichts · Umschalt: hinzufügen · Strg: entfernen · + und −: erweitern und verkleinern</translation>
    </message>
    <message>
        <source>What a drag draws</source>
        <translation>Was beim Ziehen gezeichnet wird</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
</context>
<context>
    <name>sinew::ViewingActions</name>
    <message>
        <source>%1 Workspace</source>
        <translation>Arbeitsbereich %1</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Rig</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Skin</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Frame Selection</source>
        <translation>Auf Auswahl zoomen</translation>
    </message>
    <message>
        <source>With nothing selected, frames everything.</source>
        <translation>Ohne Auswahl wird auf alles gezoomt.</translation>
    </message>
    <message>
        <source>Frame All</source>
        <translation>Auf alles zoomen</translation>
    </message>
    <message>
        <source>Without perspective. Again looks from the other side.</source>
        <translation>Ohne Perspektive. Erneutes Aufrufen zeigt die Gegenseite.</translation>
    </message>
    <message>
        <source>Front View</source>
        <translation>Vorderansicht</translation>
    </message>
    <message>
        <source>Side View</source>
        <translation>Seitenansicht</translation>
    </message>
    <message>
        <source>Top View</source>
        <translation>Draufsicht</translation>
    </message>
    <message>
        <source>Perspective or Orthographic</source>
        <translation>Perspektivisch oder orthografisch</translation>
    </message>
    <message>
        <source>Maya-Style Navigation</source>
        <translation>Navigation wie in Maya</translation>
    </message>
    <message>
        <source>Alt with the left, middle and right button orbits, pans and zooms.</source>
        <translation>Alt mit der linken, mittleren und rechten Maustaste umkreist, schwenkt und zoomt.</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Drahtgitter</translation>
    </message>
    <message>
        <source>Draws the meshes&apos; edges.</source>
        <translation>Zeichnet die Kanten der Meshes.</translation>
    </message>
    <message>
        <source>X-Ray</source>
        <translation>Röntgen</translation>
    </message>
    <message>
        <source>Makes the meshes see-through.</source>
        <translation>Macht die Meshes durchsichtig.</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Draws the skeleton over the meshes.</source>
        <translation>Zeichnet das Skelett über die Meshes.</translation>
    </message>
    <message>
        <source>Local Axes</source>
        <translation>Lokale Achsen</translation>
    </message>
    <message>
        <source>Draws each joint&apos;s own X, Y and Z.</source>
        <translation>Zeichnet die eigenen X-, Y- und Z-Achsen jedes Gelenks.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Writes each joint&apos;s name beside it.</source>
        <translation>Schreibt neben jedes Gelenk seinen Namen.</translation>
    </message>
    <message>
        <source>All Joints&apos; Weights</source>
        <translation>Gewichte aller Gelenke</translation>
    </message>
    <message>
        <source>In the Skin workspace, shows every joint in its own colour.</source>
        <translation>Zeigt im Arbeitsbereich „Skin“ jedes Gelenk in seiner eigenen Farbe.</translation>
    </message>
    <message>
        <source>Split View</source>
        <translation>Ansicht teilen</translation>
    </message>
    <message>
        <source>Goes from one view to two, to four and back. Each has its own camera.</source>
        <translation>Wechselt von einer Ansicht zu zwei, zu vier und zurück. Jede hat ihre eigene Kamera.</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Clay</translation>
    </message>
    <message>
        <source>Shows the form alone, with its folds darkened, in place of the materials.</source>
        <translation>Zeigt statt der Materialien nur die Form, mit abgedunkelten Falten.</translation>
    </message>
    <message>
        <source>Mark Clipping</source>
        <translation>Durchdringungen markieren</translation>
    </message>
    <message>
        <source>Shows in red where the skin passes through the floor or itself.</source>
        <translation>Zeigt rot, wo die Haut den Boden oder sich selbst durchdringt.</translation>
    </message>
    <message>
        <source>Grid and Shadow</source>
        <translation>Raster und Schatten</translation>
    </message>
    <message>
        <source>Full Quality While Moving</source>
        <translation>Volle Qualität in Bewegung</translation>
    </message>
    <message>
        <source>When this is off, smooth edges, folds and outlines wait until the view is at rest.</source>
        <translation>Ist dies aus, warten glatte Kanten, Falten und Umrisse, bis die Ansicht ruht.</translation>
    </message>
</context>
<context>
    <name>sinew::ViewingAids</name>
    <message>
        <source>Onion Skins</source>
        <translation>Onion-Skins</translation>
    </message>
    <message>
        <source>Shows earlier poses in red and later ones in green.</source>
        <translation>Zeigt frühere Posen rot und spätere grün.</translation>
    </message>
    <message>
        <source>How far apart the onion skins are</source>
        <translation>Abstand der Onion-Skins</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>1 frame</source>
        <translation>1 Frame</translation>
    </message>
    <message>
        <source>2 frames</source>
        <translation>2 Frames</translation>
    </message>
    <message>
        <source>4 frames</source>
        <translation>4 Frames</translation>
    </message>
    <message>
        <source>Pin Ghost</source>
        <translation>Geist fixieren</translation>
    </message>
    <message>
        <source>Keeps this frame&apos;s pose in view, in every clip.</source>
        <translation>Zeigt die Pose dieses Frames dauerhaft, in jedem Clip.</translation>
    </message>
    <message>
        <source>Unpin Ghosts</source>
        <translation>Geister lösen</translation>
    </message>
    <message>
        <source>Removes every pinned ghost.</source>
        <translation>Entfernt alle fixierten Geister.</translation>
    </message>
    <message>
        <source>No ghost is pinned.</source>
        <translation>Kein Geist ist fixiert.</translation>
    </message>
    <message>
        <source>Drag Tool</source>
        <translation>Ziehwerkzeug</translation>
    </message>
    <message>
        <source>Drag any joint, and the chain above it follows. It also drags the keys of a trail.</source>
        <translation>Ziehen Sie ein Gelenk, und die Kette darüber folgt. Es zieht auch die Keys einer Bahn.</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Bahnen</translation>
    </message>
    <message>
        <source>Shows the selection&apos;s path. The Drag tool moves its keys.</source>
        <translation>Zeigt die Bahn der Auswahl. Das Ziehwerkzeug bewegt ihre Keys.</translation>
    </message>
    <message>
        <source>Pin Trail on a Point</source>
        <translation>Bahn an einem Punkt fixieren</translation>
    </message>
    <message>
        <source>Then click any point of a mesh, such as a sword&apos;s tip.</source>
        <translation>Klicken Sie dann auf einen Punkt eines Meshes, etwa eine Schwertspitze.</translation>
    </message>
    <message>
        <source>Pin Trail</source>
        <translation>Bahn fixieren</translation>
    </message>
    <message>
        <source>Keeps the selection&apos;s path in view, whatever is selected.</source>
        <translation>Zeigt die Bahn der Auswahl dauerhaft, was auch ausgewählt wird.</translation>
    </message>
    <message>
        <source>Unpin Trails</source>
        <translation>Bahnen lösen</translation>
    </message>
    <message>
        <source>Removes the selection&apos;s pinned trails or, if it has none, all.</source>
        <translation>Entfernt die fixierten Bahnen der Auswahl oder, wenn sie keine hat, alle.</translation>
    </message>
    <message>
        <source>No trail is pinned.</source>
        <translation>Keine Bahn ist fixiert.</translation>
    </message>
    <message>
        <source>Pins a ghost of another clip, which plays along with this one.</source>
        <translation>Fixiert den Geist eines anderen Clips, der mit diesem mitläuft.</translation>
    </message>
    <message>
        <source>Of a clip…</source>
        <translation>Eines Clips…</translation>
    </message>
</context>
<context>
    <name>sinew::Viewport</name>
    <message>
        <source>Meshes cannot be drawn, because this computer does not offer OpenGL 3.3.
Update the graphics driver. Opening, saving and exporting still work.</source>
        <translation>Meshes können nicht dargestellt werden, weil dieser Computer kein OpenGL 3.3 bietet.
Aktualisieren Sie den Grafiktreiber. Öffnen, Speichern und Exportieren funktionieren weiterhin.</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>Middle drag: orbit · Shift+middle: pan</source>
        <translation>Mitteltaste ziehen: umkreisen · Umschalt+Mitteltaste: schwenken</translation>
    </message>
    <message>
        <source>Alt+drag: orbit · Alt+middle: pan</source>
        <translation>Alt+Ziehen: umkreisen · Alt+Mitteltaste: schwenken</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Orthografisch</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>Perspektive</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>Linke Seite</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>Rechte Seite</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>%1 · grid %L2 m</source>
        <translation>%1 · Raster %L2 m</translation>
    </message>
    <message>
        <source>Drop a model here, or press %1 to open one.</source>
        <translation>Ziehen Sie ein Modell hierher oder drücken Sie %1, um eines zu öffnen.</translation>
    </message>
</context>
<context>
    <name>sinew::WeightLane</name>
    <message>
        <source>Weight keys</source>
        <translation>Gewichts-Keys</translation>
    </message>
    <message>
        <source>The layer&apos;s weight through the clip. Click a key to go to it.</source>
        <translation>Das Gewicht des Layers im Verlauf des Clips. Ein Klick auf einen Key springt dorthin.</translation>
    </message>
</context>
</TS>
