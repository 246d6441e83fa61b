<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>main</name>
    <message>
        <source>Rigs, skins and animates game characters.</source>
        <translation>Crea el rig, la piel y la animación de personajes de videojuegos.</translation>
    </message>
    <message>
        <source>A project or model to open.</source>
        <translation>Proyecto o modelo que se abrirá.</translation>
    </message>
    <message>
        <source>Opens a sample: bare, rigged or props.</source>
        <translation>Abre un ejemplo: bare, rigged o props.</translation>
    </message>
</context>
<context>
    <name>sinew::ActionPalette</name>
    <message>
        <source>Search for an action</source>
        <translation>Buscar una acción</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Acciones</translation>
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
        <translation>Crear clave</translation>
    </message>
    <message>
        <source>Keys the selection, and anything posed but not keyed, on this frame.</source>
        <translation>Crea claves en este fotograma para la selección y para todo lo que tenga pose, pero no clave.</translation>
    </message>
    <message>
        <source>Auto-Key</source>
        <translation>Clave auto.</translation>
    </message>
    <message>
        <source>Every change of pose in the Animate workspace makes a key.</source>
        <translation>Cada cambio de pose en el espacio Animar crea una clave.</translation>
    </message>
    <message>
        <source>Reset Pose</source>
        <translation>Restablecer pose</translation>
    </message>
    <message>
        <source>Puts the selection back to its rest pose.</source>
        <translation>Devuelve la selección a su pose de reposo.</translation>
    </message>
    <message>
        <source>Go to Skin or Animate first.</source>
        <translation>Primero vaya a Piel o a Animar.</translation>
    </message>
    <message>
        <source>Discard Pose</source>
        <translation>Descartar pose</translation>
    </message>
    <message>
        <source>Nothing is posed without keys.</source>
        <translation>No hay ninguna pose sin claves.</translation>
    </message>
    <message>
        <source>New Clip</source>
        <translation>Nuevo clip</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Delete Clip</source>
        <translation>Eliminar clip</translation>
    </message>
    <message>
        <source>Duplicate Clip</source>
        <translation>Duplicar clip</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Bucle</translation>
    </message>
    <message>
        <source>Keeps the last key of each curve the same as its first, tangents too.</source>
        <translation>Mantiene la última clave de cada curva igual que la primera, tangentes incluidas.</translation>
    </message>
    <message>
        <source>Changes the range that plays and is exported.</source>
        <translation>Cambia el rango que se reproduce y se exporta.</translation>
    </message>
    <message>
        <source>Start on This Frame</source>
        <translation>Empezar en este fotograma</translation>
    </message>
    <message>
        <source>End on This Frame</source>
        <translation>Terminar en este fotograma</translation>
    </message>
    <message>
        <source>Trim Clip to Range</source>
        <translation>Recortar clip al rango</translation>
    </message>
    <message>
        <source>Retime Clip…</source>
        <translation>Retemporizar clip…</translation>
    </message>
    <message>
        <source>Reverse Clip</source>
        <translation>Invertir clip</translation>
    </message>
    <message>
        <source>Mirror Clip</source>
        <translation>Reflejar clip</translation>
    </message>
    <message>
        <source>Add Event…</source>
        <translation>Añadir evento…</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Auto-key: %1, frame %2</source>
        <translation>Clave automática: %1, fotograma %2</translation>
    </message>
    <message>
        <source>Auto-key: a new clip</source>
        <translation>Clave automática: un clip nuevo</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>Poses</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Claves</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Pose</translation>
    </message>
    <message>
        <source>IK and Constraints</source>
        <translation>IK y restricciones</translation>
    </message>
    <message>
        <source>Rename Clips…</source>
        <translation>Renombrar clips…</translation>
    </message>
    <message>
        <source>Group Clips…</source>
        <translation>Agrupar clips…</translation>
    </message>
    <message>
        <source>Split Clip…</source>
        <translation>Dividir clip…</translation>
    </message>
    <message>
        <source>Insert a Frame</source>
        <translation>Insertar un fotograma</translation>
    </message>
    <message>
        <source>Moves all that comes after this frame one later.</source>
        <translation>Retrasa un fotograma todo lo que viene después de este.</translation>
    </message>
    <message>
        <source>Remove a Frame</source>
        <translation>Quitar un fotograma</translation>
    </message>
    <message>
        <source>Moves all that comes after this frame one earlier.</source>
        <translation>Adelanta un fotograma todo lo que viene después de este.</translation>
    </message>
    <message>
        <source>Insert or Remove Time…</source>
        <translation>Insertar o quitar tiempo…</translation>
    </message>
    <message>
        <source>Preview as Stepped</source>
        <translation>Vista previa escalonada</translation>
    </message>
    <message>
        <source>Holds each key until the next, without changing the clip.</source>
        <translation>Mantiene cada clave hasta la siguiente, sin cambiar el clip.</translation>
    </message>
    <message>
        <source>Search clips</source>
        <translation>Buscar clips</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 elegidos</translation>
    </message>
</context>
<context>
    <name>sinew::AutorigTool</name>
    <message>
        <source>Drag a marker: correct the fit · Shift: one side only · Enter: create the rig · Esc: leave</source>
        <translation>Arrastrar un marcador: corregir el ajuste · Mayús: solo un lado · Intro: crear el rig · Esc: salir</translation>
    </message>
    <message>
        <source>Click: propose a skeleton</source>
        <translation>Clic: proponer un esqueleto</translation>
    </message>
    <message>
        <source>The skeleton to fit</source>
        <translation>El esqueleto que se ajustará</translation>
    </message>
    <message>
        <source>Saved biped…</source>
        <translation>Bípedo guardado…</translation>
    </message>
    <message>
        <source>Saved quadruped…</source>
        <translation>Cuadrúpedo guardado…</translation>
    </message>
    <message>
        <source>Create Rig</source>
        <translation>Crear rig</translation>
    </message>
    <message>
        <source>Makes the skeleton and binds the mesh to it (Enter).</source>
        <translation>Crea el esqueleto y le vincula la malla (Intro).</translation>
    </message>
    <message>
        <source>Choose a Template</source>
        <translation>Elegir una plantilla</translation>
    </message>
    <message>
        <source>Skeletons (*.sinew *.glb *.gltf *.fbx)</source>
        <translation>Esqueletos (*.sinew *.glb *.gltf *.fbx)</translation>
    </message>
    <message>
        <source>Finding the limbs</source>
        <translation>Buscando las extremidades</translation>
    </message>
    <message>
        <source>Click a limb: fit the part into it · Shift: one side only · Esc: cancel</source>
        <translation>Clic en una extremidad: ajustar la parte · Mayús: solo un lado · Esc: cancelar</translation>
    </message>
    <message>
        <source>Click: select a part · Drag a joint: move it · Shift: one side only · Enter: create the rig · Esc: leave</source>
        <translation>Clic: seleccionar una parte · Arrastrar un hueso: moverlo · Mayús: solo un lado · Intro: crear el rig · Esc: salir</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Turn Round</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Starts again with the front and the back swapped.</source>
        <translation>Empieza de nuevo intercambiando delante y detrás.</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Detectado: %1</translation>
    </message>
    <message>
        <source>This character is animated. Create Rig replaces its skeleton, and the clips lose that skeleton&apos;s motion. Edit Parts keeps them.</source>
        <translation>Este personaje está animado. Crear rig reemplaza su esqueleto, y los clips pierden el movimiento de ese esqueleto. Editar partes los conserva.</translation>
    </message>
</context>
<context>
    <name>sinew::BakeDialog</name>
    <message>
        <source>What leads the limbs afterwards</source>
        <translation>Qué guía las extremidades después</translation>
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
        <translation>El primer fotograma</translation>
    </message>
    <message>
        <source>The last frame</source>
        <translation>El último fotograma</translation>
    </message>
    <message>
        <source>How far the skin may stray, in millimetres. More gives fewer keys.</source>
        <translation>Cuánto puede desviarse la piel, en milímetros. Más da menos claves.</translation>
    </message>
    <message>
        <source>Bake to IK or FK</source>
        <translation>Hornear a IK o FK</translation>
    </message>
    <message>
        <source>What is baked</source>
        <translation>Qué se hornea</translation>
    </message>
    <message>
        <source>This clip</source>
        <translation>Este clip</translation>
    </message>
    <message>
        <source>Some frames of it</source>
        <translation>Algunos de sus fotogramas</translation>
    </message>
    <message>
        <source>All clips</source>
        <translation>Todos los clips</translation>
    </message>
    <message>
        <source>Only the selected limbs</source>
        <translation>Solo las extremidades seleccionadas</translation>
    </message>
    <message>
        <source>Else all the character&apos;s chains are baked.</source>
        <translation>Si no, se hornean todas las cadenas del personaje.</translation>
    </message>
    <message>
        <source>As for export</source>
        <translation>Como al exportar</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Hornear</translation>
    </message>
    <message>
        <source>To</source>
        <translation>A</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Ent.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>The selected clips</source>
        <translation>Los clips seleccionados</translation>
    </message>
</context>
<context>
    <name>sinew::BalanceOverlay</name>
    <message>
        <source>In the air</source>
        <translation>En el aire</translation>
    </message>
    <message>
        <source>In balance</source>
        <translation>En equilibrio</translation>
    </message>
    <message>
        <source>Not over the feet</source>
        <translation>Fuera de los pies</translation>
    </message>
</context>
<context>
    <name>sinew::BrushTool</name>
    <message>
        <source>Click a bone or the skin to pick the joint to paint</source>
        <translation>Haga clic en un hueso o en la piel para elegir el hueso que va a pintar</translation>
    </message>
    <message>
        <source>The brush&apos;s radius, in metres ([ and ])</source>
        <translation>El radio del pincel, en metros ([ y ])</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Restar</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Suavizar</translation>
    </message>
    <message>
        <source>Drag: paint · Ctrl: subtract · Shift: smooth · Right-click: pick a joint · [ ]: size · { }: strength</source>
        <translation>Arrastrar: pintar · Ctrl: restar · Mayús: suavizar · Clic derecho: elegir hueso · [ ]: tamaño · { }: fuerza</translation>
    </message>
    <message>
        <source>Strength: how much weight a stroke adds or takes, from 0 to 1 ({ and }). Pen pressure scales it.</source>
        <translation>Fuerza: cuánto peso añade o quita un trazo, de 0 a 1 ({ y }). Varía con la presión del lápiz.</translation>
    </message>
    <message>
        <source>How the brush fades to its edge (\)</source>
        <translation>Cómo se atenúa el pincel hacia el borde (\)</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Dura</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation>Acentuar</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Whether the brush reaches all that is inside it, or only along the surface</source>
        <translation>Si el pincel alcanza todo lo que hay en su interior o solo sigue la superficie</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>Paints the twin joint on the other side too.</source>
        <translation>Pinta también el hueso gemelo del otro lado.</translation>
    </message>
    <message>
        <source>%L1  %2</source>
        <translation>%L1  %2</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>What the brush does. Distance shares the weight among the selected joints by their distance. Snapshot paints the chosen snapshot back in.</source>
        <translation>Lo que hace el pincel. Distancia reparte el peso entre las articulaciones seleccionadas según su distancia. Instantánea vuelve a pintar la instantánea elegida.</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Instantánea</translation>
    </message>
</context>
<context>
    <name>sinew::CameraActions</name>
    <message>
        <source>Add a camera first, from the View menu.</source>
        <translation>Primero añada una cámara desde el menú Ver.</translation>
    </message>
    <message>
        <source>Add Camera Here</source>
        <translation>Añadir cámara aquí</translation>
    </message>
    <message>
        <source>Adds a camera that looks from where you do.</source>
        <translation>Añade una cámara con su punto de vista actual.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Add Camera on Joint</source>
        <translation>Añadir cámara en el hueso</translation>
    </message>
    <message>
        <source>Adds a camera that the selected node carries. On a head it sees what the character does.</source>
        <translation>Añade una cámara que lleva el nodo seleccionado. En una cabeza, ve lo mismo que el personaje.</translation>
    </message>
    <message>
        <source>Look Through Camera</source>
        <translation>Mirar por la cámara</translation>
    </message>
    <message>
        <source>The selected camera, or else the last one that was used. Moving the view lets go of it.</source>
        <translation>La cámara seleccionada o, si no, la última usada. Al mover la vista se suelta.</translation>
    </message>
    <message>
        <source>Move Camera to View</source>
        <translation>Llevar la cámara a la vista</translation>
    </message>
    <message>
        <source>Puts the camera where you look from. With auto-key, that makes a key.</source>
        <translation>Pone la cámara en su punto de vista. Con clave automática, crea una clave.</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>Cámaras</translation>
    </message>
</context>
<context>
    <name>sinew::ChainNamePrompt</name>
    <message>
        <source>Name this chain: tail, ear, hair…</source>
        <translation>Nombre de la cadena: tail, ear, hair…</translation>
    </message>
    <message>
        <source>Enter: name it · Esc: leave it</source>
        <translation>Intro: nombrar · Esc: dejarla</translation>
    </message>
</context>
<context>
    <name>sinew::CharacterBar</name>
    <message>
        <source>Open or build something first.</source>
        <translation>Primero abra o cree algo.</translation>
    </message>
    <message>
        <source>Rename Character…</source>
        <translation>Renombrar personaje…</translation>
    </message>
    <message>
        <source>Give to Character…</source>
        <translation>Asignar a un personaje…</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personaje</translation>
    </message>
    <message>
        <source>Delete Character</source>
        <translation>Eliminar personaje</translation>
    </message>
    <message>
        <source>Deletes the selected character with its meshes and its keys.</source>
        <translation>Elimina el personaje seleccionado con sus mallas y sus claves.</translation>
    </message>
    <message>
        <source>The character that rigging, binding, retargeting and poses act on. Clicking a character chooses it too.</source>
        <translation>El personaje al que afectan el rig, la vinculación, el retarget y las poses. También se elige haciendo clic en él.</translation>
    </message>
</context>
<context>
    <name>sinew::Checklist</name>
    <message>
        <source>Checklist</source>
        <translation>Lista de pasos</translation>
    </message>
    <message>
        <source>Leads you through rigging, binding, animating and exporting.</source>
        <translation>Le guía para crear el rig, vincular, animar y exportar.</translation>
    </message>
    <message>
        <source>Hide the checklist</source>
        <translation>Ocultar la lista de pasos</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Rig</translation>
    </message>
    <message>
        <source>The skeleton is in place. To correct a joint, drag it.</source>
        <translation>El esqueleto está colocado. Para corregir un hueso, arrástrelo.</translation>
    </message>
    <message>
        <source>Open the model that you want to animate.</source>
        <translation>Abra el modelo que desee animar.</translation>
    </message>
    <message>
        <source>A character needs a skeleton. Auto-Rig fits one into the mesh.</source>
        <translation>Un personaje necesita un esqueleto. «Auto-rig» ajusta uno a la malla.</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Animar</translation>
    </message>
    <message>
        <source>Press Space to play. Pose on more frames for more keys, and drag the keys below to retime them.</source>
        <translation>Pulse Espacio para reproducir. Cree poses en más fotogramas para obtener más claves, y arrastre las claves de abajo para moverlas en el tiempo.</translation>
    </message>
    <message>
        <source>Motion is kept in clips. Start one.</source>
        <translation>El movimiento se guarda en clips. Cree uno.</translation>
    </message>
    <message>
        <source>Bind</source>
        <translation>Vincular</translation>
    </message>
    <message>
        <source>The skin follows the skeleton. Right-click a limb to see its joint&apos;s weights, and drag to paint.</source>
        <translation>La piel sigue al esqueleto. Haga clic derecho en una extremidad para ver los pesos de su hueso, y arrastre para pintar.</translation>
    </message>
    <message>
        <source>Binding makes the mesh follow the skeleton.</source>
        <translation>Al vincularla, la malla sigue al esqueleto.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>That file is ready for your engine. Save the project too, to go on with it later.</source>
        <translation>El archivo está listo para su motor. Guarde también el proyecto para continuarlo más adelante.</translation>
    </message>
    <message>
        <source>Choose your engine on the right, then export.</source>
        <translation>Elija su motor a la derecha y luego exporte.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Not done yet</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Controls make a character quick to pose: its feet stay put while its body moves.</source>
        <translation>Con controles se posa rápido: los pies se quedan quietos mientras el cuerpo se mueve.</translation>
    </message>
    <message>
        <source>Start from a walk that suits its legs, or add an empty clip with the + on the left.</source>
        <translation>Empiece con una caminata a la medida de sus piernas, o añada un clip vacío con el + de la izquierda.</translation>
    </message>
    <message>
        <source>Click a later frame in the ruler below. Then click a hand or a foot and drag its handles: that makes keys.</source>
        <translation>Haga clic en un fotograma posterior de la regla. Luego en una mano o un pie, y arrastre sus tiradores: así se crean claves.</translation>
    </message>
    <message>
        <source>If a joint is out of place, drag it. Then press Create Rig, above the view.</source>
        <translation>Si un hueso está fuera de sitio, arrástrelo. Luego pulse Crear rig, sobre la vista.</translation>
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
        <translation>Pose de reposo</translation>
    </message>
    <message>
        <source>Rename Clip</source>
        <translation>Renombrar clip</translation>
    </message>
    <message>
        <source>%1
Ctrl or Shift selects several. Double-click to rename, and right-click for more.</source>
        <translation>%1
Ctrl o Mayús selecciona varios. Doble clic para renombrar y clic derecho para más.</translation>
    </message>
</context>
<context>
    <name>sinew::ConstraintList</name>
    <message>
        <source>There are none. Create Controls adds them, as does the Animate menu.</source>
        <translation>No hay ninguna. Las añaden Crear controles y el menú Animar.</translation>
    </message>
    <message>
        <source>How strongly it acts where a clip has no keys for it</source>
        <translation>Con qué fuerza actúa donde un clip no tiene claves para ella</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Removes the chosen constraint. What IK plays is baked into the joints first.</source>
        <translation>Quita la restricción elegida. Lo que hace la IK se hornea antes en los huesos.</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Restricciones</translation>
    </message>
    <message>
        <source>Click a constraint to select its node and change it.</source>
        <translation>Haga clic en una restricción para seleccionar su nodo y cambiarla.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>IK</source>
        <translation>IK</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Apuntado</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>Cierre</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Sigue a</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>Llevado</translation>
    </message>
    <message>
        <source>How the joints are turned to reach the target</source>
        <translation>Cómo giran los huesos para alcanzar el objetivo</translation>
    </message>
    <message>
        <source>The last share of the reach that the limb eases into</source>
        <translation>La última parte del alcance, en la que la extremidad entra con suavidad</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Suavidad</translation>
    </message>
    <message>
        <source>How much the bones lengthen to reach the target, from 0 to 1</source>
        <translation>Cuánto se alargan los huesos para alcanzar el objetivo, de 0 a 1</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Estiramiento</translation>
    </message>
    <message>
        <source>Else the end keeps its own turn.</source>
        <translation>Si no, el extremo conserva su propio giro.</translation>
    </message>
    <message>
        <source>The limits are set on the Joints page.</source>
        <translation>Los límites se fijan en la página Huesos.</translation>
    </message>
</context>
<context>
    <name>sinew::ConstraintSection</name>
    <message>
        <source>The last share of the reach that the limb eases into, so that a knee does not snap straight</source>
        <translation>La última parte del alcance, en la que la extremidad se estira poco a poco para que la rodilla no se enderece de golpe</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fijado</translation>
    </message>
    <message>
        <source>IK blend</source>
        <translation>Mezcla IK</translation>
    </message>
    <message>
        <source>0 plays the joints&apos; own keys, 1 reaches for the target. A change makes a key.</source>
        <translation>0 reproduce las claves propias de los huesos y 1 busca el objetivo. Cada cambio crea una clave.</translation>
    </message>
    <message>
        <source>Foot roll</source>
        <translation>Balanceo pie</translation>
    </message>
    <message>
        <source>In degrees: below 0 onto the heel, above onto the ball and then the tip. A change makes a key.</source>
        <translation>En grados: por debajo de 0, sobre el talón; por encima, sobre el metatarso y luego la punta. Cada cambio crea una clave.</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Suavidad</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Apuntado</translation>
    </message>
    <message>
        <source>How far it turns to its target. A change makes a key.</source>
        <translation>Cuánto gira hacia su objetivo. Cada cambio crea una clave.</translation>
    </message>
    <message>
        <source>Remove the aim</source>
        <translation>Quitar el apuntado</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>The part of the other joint&apos;s turn that it takes. A change makes a key.</source>
        <translation>La parte que toma del giro del otro hueso. Cada cambio crea una clave.</translation>
    </message>
    <message>
        <source>Remove the share</source>
        <translation>Quitar el reparto</translation>
    </message>
    <message>
        <source>What it follows from this frame on. It does not jump.</source>
        <translation>A qué sigue a partir de este fotograma. No da ningún salto.</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Sigue a</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>El mundo</translation>
    </message>
    <message>
        <source>Foot bank</source>
        <translation>Ladeo pie</translation>
    </message>
    <message>
        <source>In degrees: above 0 onto the outer edge, below onto the inner. A change makes a key.</source>
        <translation>En grados: por encima de 0 sobre el borde exterior, por debajo sobre el interior. Un cambio crea una clave.</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>Cierre</translation>
    </message>
    <message>
        <source>1 makes a fist, or folds a wing. A change makes a key.</source>
        <translation>1 cierra el puño o pliega un ala. Un cambio crea una clave.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>1 spreads the fingers. A change makes a key.</source>
        <translation>1 separa los dedos. Un cambio crea una clave.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Estiramiento</translation>
    </message>
    <message>
        <source>At 1 the bones lengthen to reach the target. A change makes a key.</source>
        <translation>Con 1 los huesos se alargan hasta el objetivo. Un cambio crea una clave.</translation>
    </message>
    <message>
        <source>Click what it is to follow.</source>
        <translation>Haga clic en lo que debe seguir.</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Pecho</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Cabeza</translation>
    </message>
    <message>
        <source>Pick a node…</source>
        <translation>Elegir un nodo…</translation>
    </message>
    <message>
        <source>Visible in the game</source>
        <translation>Visible en el juego</translation>
    </message>
    <message>
        <source>Switches it and all under it on or off. A change makes a key.</source>
        <translation>Lo activa o desactiva, con todo lo que cuelga de él. Un cambio crea una clave.</translation>
    </message>
</context>
<context>
    <name>sinew::ContactLanes</name>
    <message>
        <source>Foot contacts</source>
        <translation>Contactos de pies</translation>
    </message>
    <message>
        <source>When each foot is planted. Drag to add a contact, or drag a bar or its ends; Ctrl+drag erases, and a double-click removes a bar. Then press Lock Feet.</source>
        <translation>Cuándo está apoyado cada pie. Arrastre para añadir un contacto, o arrastre una barra o sus extremos; Ctrl+arrastrar borra y un doble clic quita una barra. Después pulse Bloquear pies.</translation>
    </message>
    <message>
        <source>Foot contacts appear here, for a skeleton with legs.</source>
        <translation>Si el esqueleto tiene piernas, aquí aparecen los contactos de los pies.</translation>
    </message>
    <message>
        <source>Press Detect Contacts, or drag along a foot&apos;s lane to mark when it is planted.</source>
        <translation>Pulse Detectar contactos, o arrastre por la pista de un pie para marcar cuándo está apoyado.</translation>
    </message>
</context>
<context>
    <name>sinew::ControlsFeature</name>
    <message>
        <source>Build a skeleton first.</source>
        <translation>Primero cree un esqueleto.</translation>
    </message>
    <message>
        <source>Create Controls</source>
        <translation>Crear controles</translation>
    </message>
    <message>
        <source>Bake and Remove Controls</source>
        <translation>Hornear y quitar controles</translation>
    </message>
    <message>
        <source>Use Create Controls first.</source>
        <translation>Use primero Crear controles.</translation>
    </message>
    <message>
        <source>Bake to IK or FK…</source>
        <translation>Hornear a IK o FK…</translation>
    </message>
    <message>
        <source>Select All Controls</source>
        <translation>Todos los controles</translation>
    </message>
    <message>
        <source>Selects all that poses the character, as for keying a whole pose.</source>
        <translation>Selecciona todo lo que posa al personaje, por ejemplo para fijar una pose entera.</translation>
    </message>
    <message>
        <source>Save Selection…</source>
        <translation>Guardar selección…</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Restricciones</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Selector</translation>
    </message>
</context>
<context>
    <name>sinew::CoveragePlot</name>
    <message>
        <source>Coverage of speeds and turning rates</source>
        <translation>Cobertura de velocidades y ritmos de giro</translation>
    </message>
    <message>
        <source>The brighter a cell, the more seconds of motion the library has at that speed and turning rate. Dark cells are what it lacks.</source>
        <translation>Cuanto más clara es una celda, más segundos de movimiento tiene la biblioteca a esa velocidad y ritmo de giro. Las celdas oscuras son lo que le falta.</translation>
    </message>
    <message>
        <source>%L1 m/s</source>
        <translation>%L1 m/s</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izq.</translation>
    </message>
    <message>
        <source>Turning, degrees a second</source>
        <translation>Giro, grados por segundo</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Der.</translation>
    </message>
    <message>
        <source>What the path needs</source>
        <translation>Lo que pide la ruta</translation>
    </message>
    <message>
        <source>What the takes have</source>
        <translation>Lo que hay en las tomas</translation>
    </message>
</context>
<context>
    <name>sinew::CurveLegend</name>
    <message>
        <source>Curves to show</source>
        <translation>Curvas que se muestran</translation>
    </message>
    <message>
        <source>Click the node&apos;s name for all its curves, or a property or an axis for only that. Shift or Ctrl adds and removes.</source>
        <translation>Haga clic en el nombre del nodo para ver todas sus curvas, o en una propiedad o un eje para ver solo eso. Mayús o Ctrl añade y quita.</translation>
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
        <translation>Velocidad, a rayas: %1</translation>
    </message>
    <message>
        <source>Acceleration, dotted: %1</source>
        <translation>Aceleración, a puntos: %1</translation>
    </message>
</context>
<context>
    <name>sinew::CurveView</name>
    <message>
        <source>Curves</source>
        <translation>Curvas</translation>
    </message>
    <message>
        <source>Select a joint to see its curves.</source>
        <translation>Seleccione un hueso para ver sus curvas.</translation>
    </message>
    <message>
        <source>The selection has no keys here. Turn it, or press %1.</source>
        <translation>La selección no tiene claves aquí. Gírela o pulse %1.</translation>
    </message>
</context>
<context>
    <name>sinew::CyclePanel</name>
    <message>
        <source>The kind of cycle that is added next</source>
        <translation>El tipo del próximo ciclo</translation>
    </message>
    <message>
        <source>Add Cycle</source>
        <translation>Añadir ciclo</translation>
    </message>
    <message>
        <source>Adds a loop made from the character&apos;s parts, and plays it.</source>
        <translation>Añade un bucle hecho a partir de las partes del personaje y lo reproduce.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Times the speed that suits its legs</source>
        <translation>Múltiplo de la velocidad propia de sus piernas</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Zancada</translation>
    </message>
    <message>
        <source>At the same speed, a longer stride is a slower beat.</source>
        <translation>A igual velocidad, una zancada más larga da un ritmo más lento.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>How far the body rises and falls</source>
        <translation>Cuánto sube y baja el cuerpo</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>Vaivén</translation>
    </message>
    <message>
        <source>How far the hips, the shoulders and the tail swing</source>
        <translation>Cuánto oscilan las caderas, los hombros y la cola</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>Forwards, in degrees</source>
        <translation>Hacia delante, en grados</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>A heavy body sinks deeper, keeps its feet down longer and lags more.</source>
        <translation>Un cuerpo pesado se hunde más, apoya los pies más tiempo y se retrasa más.</translation>
    </message>
    <message>
        <source>Arm swing</source>
        <translation>Braceo</translation>
    </message>
    <message>
        <source>How far arms, wings and fins swing</source>
        <translation>Cuánto oscilan brazos, alas y aletas</translation>
    </message>
    <message>
        <source>The sliders change this clip as it plays, until you edit its keys.</source>
        <translation>Los deslizadores cambian este clip mientras se reproduce, hasta que edite sus claves.</translation>
    </message>
    <message>
        <source>The sliders are for the next cycle that you add.</source>
        <translation>Los deslizadores son para el próximo ciclo que añada.</translation>
    </message>
</context>
<context>
    <name>sinew::DopeRows</name>
    <message>
        <source>Keys of the selection</source>
        <translation>Claves de la selección</translation>
    </message>
    <message>
        <source>All keys</source>
        <translation>Todas las claves</translation>
    </message>
</context>
<context>
    <name>sinew::DopeSheet</name>
    <message>
        <source>Dope sheet</source>
        <translation>Hoja de tiempos</translation>
    </message>
    <message>
        <source>No keys yet. Select a joint and turn it, or press %1.</source>
        <translation>Aún no hay claves. Seleccione un hueso y gírelo, o pulse %1.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Only the selection is listed. Select a joint, and turn it or press %1.</source>
        <translation>Solo se muestra la selección. Seleccione un hueso y gírelo, o pulse %1.</translation>
    </message>
</context>
<context>
    <name>sinew::DriveTool</name>
    <message>
        <source>Arrows or WASD: drive · Hold the mouse: lead · Shift: faster · R: record · Esc: stop</source>
        <translation>Flechas o WASD: pilotar · Mantener el clic: guiar · Mayús: más rápido · R: grabar · Esc: detener</translation>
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
        <translation>Empieza a grabar el pilotaje, o lo termina y lo añade como clip. (R)</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Grabar</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>The speed to ask for, in metres a second. Left empty, it is a usual one of the takes.</source>
        <translation>La velocidad que se pide, en metros por segundo. Si se deja vacía, se usa una habitual en las tomas.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Mayús</translation>
    </message>
    <message>
        <source>The speed with Shift held, in metres a second. Left empty, it is a fast one of the takes.</source>
        <translation>La velocidad con Mayús pulsada, en metros por segundo. Si se deja vacía, se usa una de las más rápidas de las tomas.</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Pilotar</translation>
    </message>
    <message>
        <source>The library changed during the drive, so it was not recorded.</source>
        <translation>La biblioteca cambió durante el pilotaje, por lo que no se grabó.</translation>
    </message>
    <message>
        <source>Press an arrow key or hold the mouse on the floor to drive.</source>
        <translation>Para pilotar, pulse una flecha o mantenga el clic sobre el suelo.</translation>
    </message>
    <message>
        <source>Matched: %1, mirrored, at %2 s · cost %3</source>
        <translation>Coincidencia: %1, en reflejo, a los %2 s · costo %3</translation>
    </message>
    <message>
        <source>Matched: %1 at %2 s · cost %3</source>
        <translation>Coincidencia: %1 a los %2 s · costo %3</translation>
    </message>
    <message>
        <source>Wanted: %L1 m/s</source>
        <translation>Deseada: %L1 m/s</translation>
    </message>
    <message>
        <source>Recording: %L1 s</source>
        <translation>Grabando: %L1 s</translation>
    </message>
</context>
<context>
    <name>sinew::DriverDialog</name>
    <message>
        <source>Reads</source>
        <translation>Lee</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Por</translation>
    </message>
    <message>
        <source>No other</source>
        <translation>Ninguna otra</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>Conduce</translation>
    </message>
    <message>
        <source>A shape</source>
        <translation>Una forma</translation>
    </message>
    <message>
        <source>A joint&apos;s turn</source>
        <translation>El giro de un hueso</translation>
    </message>
    <message>
        <source>A joint&apos;s position</source>
        <translation>La posición de un hueso</translation>
    </message>
    <message>
        <source>A joint&apos;s scale</source>
        <translation>La escala de un hueso</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Articulación</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Eje</translation>
    </message>
</context>
<context>
    <name>sinew::DriverPanel</name>
    <message>
        <source>A driver makes a joint&apos;s angle, a pose, a control or other shapes move a shape or a joint. Pose what it should read, then add one.</source>
        <translation>Un conductor hace que el ángulo de un hueso, una pose, un control u otras formas muevan una forma o un hueso. Pose lo que debe leer y añada uno.</translation>
    </message>
    <message>
        <source>What is read at the chosen point: degrees, metres or an amount</source>
        <translation>Lo que se lee en el punto elegido: grados, metros o una cantidad</translation>
    </message>
    <message>
        <source>What the driver adds there: an amount, degrees, metres or a share of the scale</source>
        <translation>Lo que el conductor suma ahí: una cantidad, grados, metros o una fracción de la escala</translation>
    </message>
    <message>
        <source>The axis that is read, in the node&apos;s own axes</source>
        <translation>El eje que se lee, en los ejes propios del nodo</translation>
    </message>
    <message>
        <source>Along or about what the joint is driven, in its own axes</source>
        <translation>El eje en que se conduce el hueso, en sus propios ejes</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Silenciada</translation>
    </message>
    <message>
        <source>A muted driver adds nothing.</source>
        <translation>Un conductor silenciado no suma nada.</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Prolongar</translation>
    </message>
    <message>
        <source>Goes on beyond the curve&apos;s ends, rather than holding them.</source>
        <translation>Sigue más allá de los extremos de la curva, en vez de mantenerlos.</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Lee</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>Conduce</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>Conductores</translation>
    </message>
    <message>
        <source>What each driver reads, and what it drives</source>
        <translation>Lo que lee cada conductor y lo que conduce</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
</context>
<context>
    <name>sinew::DriverPlot</name>
    <message>
        <source>The driver&apos;s curve</source>
        <translation>La curva del conductor</translation>
    </message>
    <message>
        <source>Drag a point or its slope; Alt moves one side of a slope. Double-click adds a point, and Delete or a right click removes one.</source>
        <translation>Arrastre un punto o su pendiente; Alt mueve un solo lado. El doble clic añade un punto, y Supr o el clic derecho lo quita.</translation>
    </message>
</context>
<context>
    <name>sinew::EncodingDialog</name>
    <message>
        <source>Text Encoding</source>
        <translation>Codificación del texto</translation>
    </message>
    <message>
        <source>Encodings in which the names are not valid are greyed out.</source>
        <translation>Las codificaciones en las que los nombres no son válidos aparecen en gris.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>The names read</source>
        <translation>Los nombres se leen</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europa occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europa central</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Tailandés</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamita</translation>
    </message>
    <message>
        <source>The names in %1 are not in UTF-8. Choose the line in which they read right.</source>
        <translation>Los nombres de %1 no están en UTF-8. Elige la línea en la que se leen bien.</translation>
    </message>
</context>
<context>
    <name>sinew::EventRow</name>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>The event&apos;s name</source>
        <translation>El nombre del evento</translation>
    </message>
    <message>
        <source>Rename Event</source>
        <translation>Renombrar evento</translation>
    </message>
    <message>
        <source>Delete Event</source>
        <translation>Eliminar evento</translation>
    </message>
    <message>
        <source>Drag an event or its end, double-click to rename it, and right-click for its length and value.</source>
        <translation>Arrastre un evento o su final, haga doble clic para renombrarlo y clic derecho para su duración y valor.</translation>
    </message>
    <message>
        <source>The event&apos;s value</source>
        <translation>El valor del evento</translation>
    </message>
    <message>
        <source>Set Value</source>
        <translation>Definir valor</translation>
    </message>
    <message>
        <source>End at This Frame</source>
        <translation>Terminar en este fotograma</translation>
    </message>
</context>
<context>
    <name>sinew::ExportCommands</name>
    <message>
        <source>Open or build something first.</source>
        <translation>Primero abra o cree algo.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export As…</source>
        <translation>Exportar como…</translation>
    </message>
    <message>
        <source>Export Pose…</source>
        <translation>Exportar pose…</translation>
    </message>
    <message>
        <source>Writes the meshes as they are posed now to an OBJ file.</source>
        <translation>Escribe las mallas, con su pose actual, en un archivo OBJ.</translation>
    </message>
    <message>
        <source>Playblast…</source>
        <translation>Playblast…</translation>
    </message>
    <message>
        <source>Draws the clip as numbered PNG files, for review.</source>
        <translation>Dibuja el clip en archivos PNG numerados, para revisarlo.</translation>
    </message>
    <message>
        <source>FBX (*.fbx)</source>
        <translation>FBX (*.fbx)</translation>
    </message>
    <message>
        <source>Motion capture (*.bvh)</source>
        <translation>Captura de movimiento (*.bvh)</translation>
    </message>
    <message>
        <source>Binary glTF (*.glb)</source>
        <translation>glTF binario (*.glb)</translation>
    </message>
    <message>
        <source>Text glTF (*.gltf)</source>
        <translation>glTF de texto (*.gltf)</translation>
    </message>
    <message>
        <source>Export Pose</source>
        <translation>Exportar pose</translation>
    </message>
    <message>
        <source>Wavefront OBJ (*.obj)</source>
        <translation>Wavefront OBJ (*.obj)</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>Exportando %1</translation>
    </message>
    <message>
        <source>Exported %L1 files to %2.</source>
        <translation>Archivos exportados a %2: %L1.</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Se exportó %1.</translation>
    </message>
    <message>
        <source>Writes every export set, with the choices in the Export workspace. The first time, it asks for the file.</source>
        <translation>Escribe todos los conjuntos de exportación con las opciones del espacio Exportar. La primera vez pide el archivo.</translation>
    </message>
    <message>
        <source>Exports the current set to another file or in another format.</source>
        <translation>Exporta el conjunto actual a otro archivo o en otro formato.</translation>
    </message>
    <message>
        <source>Export “%1”</source>
        <translation>Exportar «%1»</translation>
    </message>
    <message>
        <source>Exporting %L1 sets</source>
        <translation>Exportando %L1 conjuntos</translation>
    </message>
    <message>
        <source>Exported %L1 sets.</source>
        <translation>Se exportaron %L1 conjuntos.</translation>
    </message>
    <message>
        <source>VRM avatar (*.vrm)</source>
        <translation>Avatar VRM (*.vrm)</translation>
    </message>
    <message>
        <source>VRM animation (*.vrma)</source>
        <translation>Animación VRM (*.vrma)</translation>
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
        <translation>Por tamaño</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>The ticked clips are exported.</source>
        <translation>Se exportan los clips marcados.</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>There are no clips yet; the model and its skeleton are exported alone.</source>
        <translation>Aún no hay clips; solo se exportan el modelo y su esqueleto.</translation>
    </message>
    <message>
        <source>The unkeyed pose is not exported.</source>
        <translation>La pose sin claves no se exporta.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Applies what the engine needs: its format, influences, kind of keys, root and names.</source>
        <translation>Aplica lo que necesita el motor: formato, influencias, tipo de claves, raíz y nombres.</translation>
    </message>
    <message>
        <source>What becomes of the travel over the ground: it stays, goes to a root bone for the engine to apply, or is removed so that clips play on the spot.</source>
        <translation>Qué ocurre con el avance sobre el suelo: se conserva, pasa a un hueso raíz para que lo aplique el motor, o se quita para que los clips se reproduzcan en el sitio.</translation>
    </message>
    <message>
        <source> fps</source>
        <translation> fps</translation>
    </message>
    <message>
        <source>Rename a humanoid for the engine</source>
        <translation>Renombrar humanoide para el motor</translation>
    </message>
    <message>
        <source>Bake frames</source>
        <translation>Hornear a</translation>
    </message>
    <message>
        <source>A file each</source>
        <translation>Uno por archivo</translation>
    </message>
    <message>
        <source>Writes one file for each clip, named after it.</source>
        <translation>Escribe un archivo por clip, con el nombre del clip.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>A %1</translation>
    </message>
    <message>
        <source>The model and its skeleton are exported alone.</source>
        <translation>Solo se exportan el modelo y su esqueleto.</translation>
    </message>
    <message>
        <source>Open or build something first.</source>
        <translation>Primero abra o cree algo.</translation>
    </message>
    <message>
        <source>Ready for %1.</source>
        <translation>Listo para %1.</translation>
    </message>
    <message>
        <source>Check (%L1)</source>
        <translation>Revisión (%L1)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Checking for the engine</source>
        <translation>Revisando para el motor</translation>
    </message>
    <message>
        <source>The ticked meshes are exported.</source>
        <translation>Se exportan las mallas marcadas.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>The character to export, with its own part of every clip</source>
        <translation>El personaje que se exporta, con su parte de cada clip</translation>
    </message>
    <message>
        <source>All characters</source>
        <translation>Todos los personajes</translation>
    </message>
    <message>
        <source>How far the skin may stray in the engine, in millimetres. Empty is 0.1 mm for a 2 m character, or 2 mm in an engine that samples its clips.</source>
        <translation>Cuánto puede desviarse la piel en el motor, en milímetros. Vacío equivale a 0,1 mm para un personaje de 2 m, o a 2 mm en un motor que muestrea sus clips.</translation>
    </message>
    <message>
        <source>Writes a linear key on every frame, in frames a second. Empty fits the curves, or finds the lowest rate, to the tolerance.</source>
        <translation>Escribe una clave lineal en cada fotograma, en fotogramas por segundo. Vacío ajusta las curvas, o busca la frecuencia más baja, según la tolerancia.</translation>
    </message>
    <message>
        <source>As needed</source>
        <translation>Según haga falta</translation>
    </message>
    <message>
        <source>Gives the joints the names that the engine&apos;s retargeting looks for, in the file only. For Unreal it also adds the mannequin&apos;s other joints.</source>
        <translation>Da a los huesos los nombres que busca el retarget del motor, solo en el archivo. Para Unreal añade además los demás huesos del maniquí.</translation>
    </message>
    <message>
        <source>Turns the joints&apos; axes as the mannequin&apos;s are, in the file only. Nothing moves.</source>
        <translation>Orienta los ejes de los huesos como los del maniquí, solo en el archivo. Nada se mueve.</translation>
    </message>
    <message>
        <source>With the mannequin&apos;s axes</source>
        <translation>Con los ejes del maniquí</translation>
    </message>
    <message>
        <source>Sets up Godot&apos;s bone map or Unity&apos;s avatar, so that other humanoids can play the clips.</source>
        <translation>Configura el mapa de huesos de Godot o el avatar de Unity para que otros humanoides puedan reproducir los clips.</translation>
    </message>
    <message>
        <source>Import as a humanoid</source>
        <translation>Importar como humanoide</translation>
    </message>
    <message>
        <source>Writes what the engine&apos;s importer needs to play the file as it plays here, with its loops, events and root motion.</source>
        <translation>Escribe lo que el importador del motor necesita para reproducir el archivo como aquí, con sus bucles, eventos y movimiento raíz.</translation>
    </message>
    <message>
        <source>Write import settings</source>
        <translation>Escribir ajustes de importación</translation>
    </message>
    <message>
        <source>What becomes of this clip&apos;s way over the floor. The default is the choice above.</source>
        <translation>Qué ocurre con el recorrido de este clip por el suelo. Por defecto vale la opción de arriba.</translation>
    </message>
    <message>
        <source>What becomes of its rise, as in a jump or a climb. By default it stays as it is.</source>
        <translation>Qué ocurre con su ascenso, como en un salto o una escalada. Por defecto queda como está.</translation>
    </message>
    <message>
        <source>What becomes of its turn about the vertical. The default is the choice above.</source>
        <translation>Qué ocurre con su giro sobre la vertical. Por defecto vale la opción de arriba.</translation>
    </message>
    <message>
        <source>Root motion of “%1”</source>
        <translation>Movimiento raíz de «%1»</translation>
    </message>
    <message>
        <source>Motion alone</source>
        <translation>Solo movimiento</translation>
    </message>
    <message>
        <source>Writes the model once, and only the skeleton and the motion into each clip&apos;s file.</source>
        <translation>Escribe el modelo una vez, y en el archivo de cada clip solo el esqueleto y el movimiento.</translation>
    </message>
    <message>
        <source>Root motion of %L1 clips</source>
        <translation>Movimiento raíz de %L1 clips</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Aditivo</translation>
    </message>
    <message>
        <source>Exports the clip as its difference from a pose, for the engine to add to other motion. Another clip stands for its first frame.</source>
        <translation>Exporta el clip como su diferencia respecto a una pose, para que el motor lo sume a otro movimiento. De otro clip se toma su primer fotograma.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>To its first frame</source>
        <translation>A su primer fotograma</translation>
    </message>
    <message>
        <source>To this frame</source>
        <translation>A este fotograma</translation>
    </message>
    <message>
        <source>To frame %L1</source>
        <translation>Al fotograma %L1</translation>
    </message>
    <message>
        <source>Search clips</source>
        <translation>Buscar clips</translation>
    </message>
    <message>
        <source>Ticks every clip that is listed.</source>
        <translation>Marca todos los clips de la lista.</translation>
    </message>
    <message>
        <source>Unticks every clip that is listed.</source>
        <translation>Desmarca todos los clips de la lista.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Avatar Terms…</source>
        <translation>Condiciones del avatar…</translation>
    </message>
    <message>
        <source>Add Levels of Detail…</source>
        <translation>Añadir niveles de detalle…</translation>
    </message>
    <message>
        <source>Use as Level of Detail…</source>
        <translation>Usar como nivel de detalle…</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
</context>
<context>
    <name>sinew::ExportSetBar</name>
    <message>
        <source>The export set that is shown. Type here to rename it. Export writes all of them.</source>
        <translation>El conjunto de exportación mostrado. Escriba aquí para renombrarlo. Exportar los escribe todos.</translation>
    </message>
    <message>
        <source>The export set&apos;s name</source>
        <translation>El nombre del conjunto de exportación</translation>
    </message>
    <message>
        <source>Delete this export set. A project keeps at least one.</source>
        <translation>Eliminar este conjunto de exportación. Un proyecto conserva al menos uno.</translation>
    </message>
    <message>
        <source>Add an export set: another file, with choices of its own</source>
        <translation>Añadir un conjunto de exportación: otro archivo, con sus propias opciones</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Conjunto</translation>
    </message>
</context>
<context>
    <name>sinew::FaceBoard</name>
    <message>
        <source>Face</source>
        <translation>Cara</translation>
    </message>
    <message>
        <source>Drag a handle. Shift moves both sides, and a double-click lets go of it. Page Up and Page Down choose one, and the arrows move it.</source>
        <translation>Arrastre un tirador. Mayús mueve ambos lados y el doble clic lo restablece. Re Pág y Av Pág eligen uno, y las flechas lo mueven.</translation>
    </message>
    <message>
        <source>Shapes that are named as ARKit&apos;s, such as eyeBlinkLeft, or as visemes get their handles here.</source>
        <translation>Las formas con nombres de ARKit, como eyeBlinkLeft, o de visemas tienen aquí sus tiradores.</translation>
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
        <translation>Sin definir</translation>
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
        <translation>%1, en fotogramas</translation>
    </message>
</context>
<context>
    <name>sinew::FileCommands</name>
    <message>
        <source>Build a skeleton first.</source>
        <translation>Primero cree un esqueleto.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Starts an empty project.</source>
        <translation>Empieza un proyecto vacío.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Opens a project or a model.</source>
        <translation>Abre un proyecto o un modelo.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Import Clips…</source>
        <translation>Importar clips…</translation>
    </message>
    <message>
        <source>Adds a file&apos;s clips to the joints of the same names.</source>
        <translation>Añade los clips de un archivo a los huesos del mismo nombre.</translation>
    </message>
    <message>
        <source>Import Clips</source>
        <translation>Importar clips</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Saves the project, keeping the previous version as a backup.</source>
        <translation>Guarda el proyecto y conserva la versión anterior como copia de seguridad.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Saves the project under another name.</source>
        <translation>Guarda el proyecto con otro nombre.</translation>
    </message>
    <message>
        <source>Recover Unsaved Work…</source>
        <translation>Recuperar trabajo sin guardar…</translation>
    </message>
    <message>
        <source>Looks for work that was left when the editor last ended unexpectedly.</source>
        <translation>Busca el trabajo que quedó la última vez que el editor se cerró de forma inesperada.</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>No hay trabajo sin guardar que recuperar.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Desea guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>They are lost if you do not.</source>
        <translation>Si no los guarda, se perderán.</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>No guardar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Sinew ended before “%1” was saved.</source>
        <translation>Sinew se cerró antes de guardar «%1».</translation>
    </message>
    <message>
        <source>The work was kept as it was at %1.</source>
        <translation>El trabajo se conservó tal como estaba en este momento: %1.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Delete It</source>
        <translation>Eliminarlo</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Más tarde</translation>
    </message>
    <message>
        <source>Projects and models (%1)</source>
        <translation>Proyectos y modelos (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>“%1” has been changed by another editor or program.</source>
        <translation>Otro editor o programa ha modificado «%1».</translation>
    </message>
    <message>
        <source>Saving over it replaces those changes with yours.</source>
        <translation>Si lo sobrescribe, esos cambios se reemplazarán por los que ha hecho usted.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Sobrescribir</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Sinew project (*.sinew)</source>
        <translation>Proyecto de Sinew (*.sinew)</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>Abrir reciente</translation>
    </message>
    <message>
        <source>Clear List</source>
        <translation>Borrar lista</translation>
    </message>
    <message>
        <source>Adds another character to this project, or clips and clothes for one that is there.</source>
        <translation>Añade otro personaje al proyecto, o clips y ropa para uno existente.</translation>
    </message>
</context>
<context>
    <name>sinew::FindingsPanel</name>
    <message>
        <source>Check Deformation</source>
        <translation>Revisar deformación</translation>
    </message>
    <message>
        <source>Bends every joint and lists where the skin tears, strays, stretches or collapses.</source>
        <translation>Dobla todos los huesos e indica dónde la piel se rasga, se desvía, se estira o se colapsa.</translation>
    </message>
    <message>
        <source>Changes the weights around the chosen place, and checks again.</source>
        <translation>Cambia los pesos alrededor del lugar elegido y vuelve a revisar.</translation>
    </message>
    <message>
        <source>Flaws</source>
        <translation>Defectos</translation>
    </message>
    <message>
        <source>Bends every joint, and lists the worst places.</source>
        <translation>Dobla todos los huesos e indica los peores lugares.</translation>
    </message>
    <message>
        <source>Checking deformation</source>
        <translation>Revisando la deformación</translation>
    </message>
    <message>
        <source>No flaws were found.</source>
        <translation>No se encontraron defectos.</translation>
    </message>
    <message>
        <source>Worst first. Click one to see it.</source>
        <translation>Los peores, primero. Haga clic en uno para verlo.</translation>
    </message>
    <message>
        <source>Slight</source>
        <translation>Leve</translation>
    </message>
    <message>
        <source>Noticeable</source>
        <translation>Apreciable</translation>
    </message>
    <message>
        <source>Severe</source>
        <translation>Grave</translation>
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
        <translation>Generar</translation>
    </message>
    <message>
        <source>Makes a new clip from the library that does what the Generate page asks.</source>
        <translation>Crea a partir de la biblioteca un clip nuevo que hace lo que pide la página Generar.</translation>
    </message>
    <message>
        <source>Clips in the library: %L1, and their mirror images</source>
        <translation>Clips en la biblioteca: %L1, y sus reflejos</translation>
    </message>
    <message>
        <source>Clips in the library: %L1</source>
        <translation>Clips en la biblioteca: %L1</translation>
    </message>
    <message>
        <source>Import takes of walking, running and turning to make new motion from.</source>
        <translation>Importe tomas de caminar, correr y girar para crear movimiento nuevo con ellas.</translation>
    </message>
    <message>
        <source>Choose the clips to make new motion from.</source>
        <translation>Elija los clips con los que crear movimiento nuevo.</translation>
    </message>
    <message>
        <source>What the new clip does</source>
        <translation>Lo que hace el clip nuevo</translation>
    </message>
    <message>
        <source>Follow the path</source>
        <translation>Seguir la ruta</translation>
    </message>
    <message>
        <source>Visit its points</source>
        <translation>Visitar sus puntos</translation>
    </message>
    <message>
        <source>Pass through poses</source>
        <translation>Pasar por poses</translation>
    </message>
    <message>
        <source>Reach poses on time</source>
        <translation>Llegar a poses a tiempo</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>A smooth curve through the points, instead of straight lines.</source>
        <translation>Una curva suave que pasa por los puntos, en vez de líneas rectas.</translation>
    </message>
    <message>
        <source>The speed along the path, in metres a second</source>
        <translation>La velocidad a lo largo de la ruta, en metros por segundo</translation>
    </message>
    <message>
        <source> m/s</source>
        <translation> m/s</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Matching may jump to any frame, as a game would. The graph keeps to its transitions.</source>
        <translation>El motion matching puede saltar a cualquier fotograma, como en un juego. El grafo se ciñe a sus transiciones.</translation>
    </message>
    <message>
        <source>Motion matching</source>
        <translation>Motion matching</translation>
    </message>
    <message>
        <source>Motion graph</source>
        <translation>Grafo de movimiento</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Horizonte</translation>
    </message>
    <message>
        <source>How far ahead each choice is tried out, in seconds. 0 is plain motion matching.</source>
        <translation>Con cuánta antelación se prueba cada opción, en segundos. 0 es motion matching simple.</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>How near to a point counts as visiting it, in metres</source>
        <translation>A qué distancia de un punto se considera visitado, en metros</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Viraje</translation>
    </message>
    <message>
        <source>How fast the character may be turned beyond what the takes do, in degrees a second. 0 shows what the takes can do alone.</source>
        <translation>Con qué rapidez se puede girar al personaje más allá de lo que hacen las tomas, en grados por segundo. 0 muestra lo que logran las tomas por sí solas.</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>Matching weights</source>
        <translation>Pesos del matching</translation>
    </message>
    <message>
        <source>%1: how much they count in a match. The future makes for control, and the rest for smoothness.</source>
        <translation>%1: cuánto cuentan en una coincidencia. El futuro aporta control, y lo demás, fluidez.</translation>
    </message>
    <message>
        <source>Foot positions</source>
        <translation>Posición de pies</translation>
    </message>
    <message>
        <source>Foot velocities</source>
        <translation>Velocidad de pies</translation>
    </message>
    <message>
        <source>Hip velocities</source>
        <translation>Vel. de cadera</translation>
    </message>
    <message>
        <source>Future positions</source>
        <translation>Posiciones futuras</translation>
    </message>
    <message>
        <source>Future headings</source>
        <translation>Rumbos futuros</translation>
    </message>
    <message>
        <source>Choose the library&apos;s clips first.</source>
        <translation>Primero elija los clips de la biblioteca.</translation>
    </message>
    <message>
        <source>Draw a path on the floor first.</source>
        <translation>Primero dibuje una ruta en el suelo.</translation>
    </message>
    <message>
        <source>Add at least two poses first.</source>
        <translation>Primero añada al menos dos poses.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>Poses</translation>
    </message>
    <message>
        <source>As the takes</source>
        <translation>Como las tomas</translation>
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
        <translation>Mayús+clic derecho: colocar el pivote · Arrastre un tirador · Ctrl: pasos</translation>
    </message>
    <message>
        <source>Drag a handle · Ctrl: steps · Click: select · %1, %2, %3: move, rotate, scale</source>
        <translation>Arrastre un tirador · Ctrl: pasos · Clic: seleccionar · %1, %2, %3: mover, rotar, escalar</translation>
    </message>
    <message>
        <source>The axes of the gizmo</source>
        <translation>Los ejes del gizmo</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Padre</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Each joint</source>
        <translation>Cada hueso</translation>
    </message>
    <message>
        <source>Selection&apos;s centre</source>
        <translation>Centro de la selección</translation>
    </message>
    <message>
        <source>Placed point</source>
        <translation>Punto colocado</translation>
    </message>
    <message>
        <source>Where a joint lands when it is moved freely</source>
        <translation>Dónde queda un hueso al moverlo libremente</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Move by grid squares, turn by 15° and scale by tenths. Ctrl does the opposite.</source>
        <translation>Mueve por celdas de la cuadrícula, gira de 15° en 15° y escala por décimas. Ctrl hace lo contrario.</translation>
    </message>
    <message>
        <source>With children</source>
        <translation>Con los hijos</translation>
    </message>
    <message>
        <source>Whether a joint takes the joints under it along</source>
        <translation>Si un hueso arrastra consigo a los que cuelgan de él</translation>
    </message>
    <message>
        <source>Drag: move the tip · Esc: cancel</source>
        <translation>Arrastrar: mover la punta · Esc: cancelar</translation>
    </message>
    <message>
        <source>The pivot. Shift+right-click places the point, and makes it the pivot until you select something else.</source>
        <translation>El pivote. Mayús+clic derecho coloca el punto y lo hace pivote hasta que seleccione otra cosa.</translation>
    </message>
</context>
<context>
    <name>sinew::GraphView</name>
    <message>
        <source>Motion graph</source>
        <translation>Grafo de movimiento</translation>
    </message>
    <message>
        <source>The takes run clockwise round the ring, red where they are dead ends. Click a take to see its closest transitions, and a transition to preview or forbid it.</source>
        <translation>Las tomas recorren el anillo en sentido horario, en rojo donde no tienen salida. Haga clic en una toma para ver sus transiciones más cercanas, y en una transición para previsualizarla o prohibirla.</translation>
    </message>
</context>
<context>
    <name>sinew::HistoryPanel</name>
    <message>
        <source>Undo steps</source>
        <translation>Pasos para deshacer</translation>
    </message>
    <message>
        <source>Click a step to go back or forward to it.</source>
        <translation>Haga clic en un paso para retroceder o avanzar hasta él.</translation>
    </message>
    <message>
        <source>Uses %1. Past %2 the oldest steps are dropped.</source>
        <translation>Ocupa %1. Al superar %2 se descartan los pasos más antiguos.</translation>
    </message>
</context>
<context>
    <name>sinew::ImportDialog</name>
    <message>
        <source>Size and Axes</source>
        <translation>Tamaño y ejes</translation>
    </message>
    <message>
        <source>%1 does not say how large it is or which way is up. This is a guess: check that it stands upright and faces you.</source>
        <translation>%1 no indica su tamaño ni qué dirección es arriba. Esto es una estimación: compruebe que el modelo está de pie y mira hacia usted.</translation>
    </message>
    <message>
        <source>The size of one of the file&apos;s units, in metres</source>
        <translation>El tamaño de una unidad del archivo, en metros</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>The unit that the file was made in</source>
        <translation>La unidad en que se creó el archivo</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Metros</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Centímetros</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Milímetros</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Pulgadas</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Pies</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otra</translation>
    </message>
    <message>
        <source>The file&apos;s axis that points up</source>
        <translation>El eje del archivo que apunta hacia arriba</translation>
    </message>
    <message>
        <source>The file&apos;s axis that the character looks along</source>
        <translation>El eje del archivo hacia el que mira el personaje</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Lo habitual</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>Una unidad</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Mira hacia</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Ejes</translation>
    </message>
    <message>
        <source>Left-handed files are mirrored as they come in.</source>
        <translation>Los archivos con ejes de mano izquierda se reflejan al importarlos.</translation>
    </message>
    <message>
        <source>Right-handed</source>
        <translation>Mano derecha</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Mano izquierda</translation>
    </message>
    <message>
        <source>Height: %1 m
Width: %2 m · Depth: %3 m</source>
        <translation>Altura: %1 m
Ancho: %2 m · Profundidad: %3 m</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>How tall it is, in metres. The unit follows.</source>
        <translation>Su altura, en metros. La unidad se ajusta a ella.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
</context>
<context>
    <name>sinew::ImprovePanel</name>
    <message>
        <source>Improve Skin</source>
        <translation>Mejorar piel</translation>
    </message>
    <message>
        <source>Remove Improvement</source>
        <translation>Quitar mejora</translation>
    </message>
    <message>
        <source>The skin has not been improved.</source>
        <translation>La piel no se ha mejorado.</translation>
    </message>
    <message>
        <source>Bind a mesh first.</source>
        <translation>Primero vincule una malla.</translation>
    </message>
</context>
<context>
    <name>sinew::InfluenceList</name>
    <message>
        <source>Joints to paint</source>
        <translation>Huesos para pintar</translation>
    </message>
    <message>
        <source>A locked joint&apos;s weights are changed neither by painting nor by binding.</source>
        <translation>Los pesos de un hueso bloqueado no cambian al pintar ni al vincular.</translation>
    </message>
</context>
<context>
    <name>sinew::Inspector</name>
    <message>
        <source>Select a joint or a mesh to see and change its values.</source>
        <translation>Seleccione un hueso o una malla para ver y cambiar sus valores.</translation>
    </message>
    <message>
        <source>The node&apos;s name (%1)</source>
        <translation>El nombre del nodo (%1)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>The least turn from rest, in degrees</source>
        <translation>El giro mínimo desde el reposo, en grados</translation>
    </message>
    <message>
        <source>The most turn from rest, in degrees</source>
        <translation>El giro máximo desde el reposo, en grados</translation>
    </message>
    <message>
        <source>Takes skin weight</source>
        <translation>Recibe peso de piel</translation>
    </message>
    <message>
        <source>Turn off for roots, tips and helpers. Any weight that it has goes to its parent.</source>
        <translation>Desactívelo en raíces, puntas y auxiliares. El peso que tenga pasa a su padre.</translation>
    </message>
    <message>
        <source>Limit rotation</source>
        <translation>Limitar rotación</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>The link is the fixed place on the parent, the joint is what the pose adds, and the world is all of them multiplied.</source>
        <translation>La de enlace es el lugar fijo en el padre, la del hueso es lo que añade la pose y la del mundo es el producto de todas.</translation>
    </message>
    <message>
        <source>Show a matrix…</source>
        <translation>Ver una matriz…</translation>
    </message>
    <message>
        <source>Link matrix</source>
        <translation>Matriz de enlace</translation>
    </message>
    <message>
        <source>Joint matrix</source>
        <translation>Matriz del hueso</translation>
    </message>
    <message>
        <source>World matrix</source>
        <translation>Matriz del mundo</translation>
    </message>
    <message>
        <source>Rest transform</source>
        <translation>Transf. de reposo</translation>
    </message>
    <message>
        <source>Pose (not keyed)</source>
        <translation>Pose (sin claves)</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Pose</translation>
    </message>
    <message>
        <source>Vertices: %L1 · Triangles: %L2</source>
        <translation>Vértices: %L1 · Triángulos: %L2</translation>
    </message>
    <message>
        <source>Joints that it follows: %L1</source>
        <translation>Huesos a los que sigue: %L1</translation>
    </message>
    <message>
        <source>No skin: it follows its parent rigidly</source>
        <translation>Sin piel: sigue rígidamente a su padre</translation>
    </message>
    <message>
        <source>Holds posing by hand and IK within a range of angles.</source>
        <translation>Mantiene el posado a mano y la IK dentro de un rango de ángulos.</translation>
    </message>
    <message>
        <source>The field of view from the bottom of the frame to its top, in degrees</source>
        <translation>El campo de visión de abajo arriba del encuadre, en grados</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>The frame&apos;s width over its height: 1.78 for 16:9. Empty takes the window&apos;s.</source>
        <translation>Ancho entre alto del encuadre: 1,78 para 16:9. Vacío toma el de la ventana.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Encuadre</translation>
    </message>
    <message>
        <source>What is nearer than this is cut away, in metres</source>
        <translation>Lo que esté más cerca se recorta, en metros</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Plano cercano</translation>
    </message>
</context>
<context>
    <name>sinew::Jobs</name>
    <message>
        <source>Wait for “%1” to finish, or cancel it.</source>
        <translation>Espere a que termine «%1» o cancele esa tarea.</translation>
    </message>
</context>
<context>
    <name>sinew::JointMapView</name>
    <message>
        <source>The take&apos;s skeleton and the character&apos;s</source>
        <translation>El esqueleto de la toma y el del personaje</translation>
    </message>
    <message>
        <source>Click a joint of the character, then the take&apos;s joint that should drive it. Drag to turn both.</source>
        <translation>Haga clic en un hueso del personaje y luego en el de la toma que debe controlarlo. Arrastre para girar ambos.</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Toma</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personaje</translation>
    </message>
</context>
<context>
    <name>sinew::JointTool</name>
    <message>
        <source>Click: next joint · Click a joint: branch from it · Ctrl+click a bone: insert · Right-click or Esc: end the chain</source>
        <translation>Clic: siguiente hueso · Clic en una articulación: ramificar · Ctrl+clic en un hueso: insertar · Clic derecho o Esc: terminar la cadena</translation>
    </message>
    <message>
        <source>Click: start a chain · Click a joint: branch from it · Ctrl+click a bone: insert</source>
        <translation>Clic: empezar una cadena · Clic en una articulación: ramificar · Ctrl+clic en un hueso: insertar</translation>
    </message>
    <message>
        <source>Place at</source>
        <translation>Colocar en</translation>
    </message>
    <message>
        <source>Where a new joint lands</source>
        <translation>Dónde queda un hueso nuevo</translation>
    </message>
</context>
<context>
    <name>sinew::KeyContext</name>
    <message>
        <source>Go to the Animate workspace first.</source>
        <translation>Primero vaya al espacio Animar.</translation>
    </message>
    <message>
        <source>Choose or add a clip first.</source>
        <translation>Primero elija o añada un clip.</translation>
    </message>
    <message>
        <source>Select keys in the dope sheet or the curves first.</source>
        <translation>Primero seleccione claves en la hoja de tiempos o en las curvas.</translation>
    </message>
    <message>
        <source>%1 in the dope sheet or the curves.</source>
        <translation>%1 en la hoja de tiempos o en las curvas.</translation>
    </message>
    <message>
        <source>Copy Keys</source>
        <translation>Copiar claves</translation>
    </message>
    <message>
        <source>Cut Keys</source>
        <translation>Cortar claves</translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation>Pegar claves</translation>
    </message>
    <message>
        <source>From the current frame on. %1</source>
        <translation>A partir del fotograma actual. %1</translation>
    </message>
    <message>
        <source>Paste Keys Mirrored</source>
        <translation>Pegar claves reflejadas</translation>
    </message>
    <message>
        <source>Onto the other side. %1</source>
        <translation>En el otro lado. %1</translation>
    </message>
    <message>
        <source>Paste Keys onto Selection</source>
        <translation>Pegar claves en la selección</translation>
    </message>
    <message>
        <source>Gives one node&apos;s copied keys to each selected node.</source>
        <translation>Da a cada nodo seleccionado las claves copiadas de un nodo.</translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation>Primero seleccione algo.</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>Eliminar claves</translation>
    </message>
    <message>
        <source>Snap Keys to Frames</source>
        <translation>Ajustar claves a fotogramas</translation>
    </message>
    <message>
        <source>Reverse Keys</source>
        <translation>Invertir claves</translation>
    </message>
    <message>
        <source>Makes the selected keys play backwards.</source>
        <translation>Hace que las claves seleccionadas se reproduzcan al revés.</translation>
    </message>
    <message>
        <source>%1 Tangents</source>
        <translation>Tangente: %1</translation>
    </message>
    <message>
        <source>For the selected keys.</source>
        <translation>Para las claves seleccionadas.</translation>
    </message>
    <message>
        <source>For the selection, or with none for every node.</source>
        <translation>Para la selección o, si no la hay, para todos los nodos.</translation>
    </message>
    <message>
        <source>Euler Filter</source>
        <translation>Filtro Euler</translation>
    </message>
    <message>
        <source>Rotation as Euler Curves</source>
        <translation>Rotación como curvas Euler</translation>
    </message>
    <message>
        <source>They play the same, and have tangents.</source>
        <translation>Se reproducen igual y tienen tangentes.</translation>
    </message>
    <message>
        <source>Rotation by Slerp</source>
        <translation>Rotación por slerp</translation>
    </message>
    <message>
        <source>Turns from key to key on the shortest path.</source>
        <translation>Gira de una clave a otra por el camino más corto.</translation>
    </message>
    <message>
        <source>List Only the Selection</source>
        <translation>Mostrar solo la selección</translation>
    </message>
    <message>
        <source>In the dope sheet and the key table.</source>
        <translation>En la hoja de tiempos y en la tabla de claves.</translation>
    </message>
    <message>
        <source>Drag Keys by Whole Frames</source>
        <translation>Arrastrar claves por fotogramas enteros</translation>
    </message>
    <message>
        <source>Ctrl does the opposite during a drag.</source>
        <translation>Ctrl hace lo contrario durante el arrastre.</translation>
    </message>
    <message>
        <source>Normalise Curves</source>
        <translation>Normalizar curvas</translation>
    </message>
    <message>
        <source>Shows each curve from -1 to 1, whatever its unit.</source>
        <translation>Muestra cada curva de -1 a 1, sea cual sea su unidad.</translation>
    </message>
    <message>
        <source>Show Velocity</source>
        <translation>Mostrar velocidad</translation>
    </message>
    <message>
        <source>Draws it dashed behind the curves.</source>
        <translation>La dibuja a rayas detrás de las curvas.</translation>
    </message>
    <message>
        <source>Show Acceleration</source>
        <translation>Mostrar aceleración</translation>
    </message>
    <message>
        <source>Draws it dotted behind the curves.</source>
        <translation>La dibuja a puntos detrás de las curvas.</translation>
    </message>
</context>
<context>
    <name>sinew::KeyDrag</name>
    <message>
        <source>Time × %1</source>
        <translation>Tiempo × %1</translation>
    </message>
    <message>
        <source>Frames: %1</source>
        <translation>Fotogramas: %1</translation>
    </message>
    <message>
        <source>Value × %1</source>
        <translation>Valor × %1</translation>
    </message>
    <message>
        <source>Value: %1</source>
        <translation>Valor: %1</translation>
    </message>
    <message>
        <source>X or Y holds it to time or value; type a number; Esc cancels</source>
        <translation>X o Y limita al tiempo o al valor; escriba un número; Esc cancela</translation>
    </message>
    <message>
        <source>Type a number; Esc cancels</source>
        <translation>Escriba un número; Esc cancela</translation>
    </message>
</context>
<context>
    <name>sinew::KeyEditor</name>
    <message>
        <source>Tangents</source>
        <translation>Tangentes</translation>
    </message>
    <message>
        <source>Layer: %1</source>
        <translation>Capa: %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Scale about This Frame</source>
        <translation>Escalar respecto a este fotograma</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Insert Keys on This Frame</source>
        <translation>Insertar claves en este fotograma</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Select up to This Frame</source>
        <translation>Seleccionar hasta este fotograma</translation>
    </message>
    <message>
        <source>Select from This Frame on</source>
        <translation>Seleccionar desde este fotograma</translation>
    </message>
    <message>
        <source>Frame Selection</source>
        <translation>Encuadrar selección</translation>
    </message>
    <message>
        <source>Frame All</source>
        <translation>Encuadrar todo</translation>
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
        <translation>Editores de claves</translation>
    </message>
    <message>
        <source>Dope sheet</source>
        <translation>Hoja de tiempos</translation>
    </message>
    <message>
        <source>When each joint has keys. Drag keys to retime them, and the ends of the bar under them to scale.
The wheel zooms, and over the names it scrolls. Right-click for more.</source>
        <translation>Cuándo tiene claves cada hueso. Arrastre las claves para moverlas en el tiempo, y los extremos de la barra inferior para escalarlas.
La rueda hace zoom y, sobre los nombres, desplaza la lista. Clic derecho para más opciones.</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Curvas</translation>
    </message>
    <message>
        <source>The selected joints&apos; curves. Drag keys and tangent handles; Ctrl breaks a tangent.
A double-click adds a key, and Ctrl+wheel zooms the values. Right-click for more.</source>
        <translation>Las curvas de los huesos seleccionados. Arrastre las claves y los tiradores de las tangentes; Ctrl parte una tangente.
Un doble clic añade una clave y Ctrl+rueda hace zoom en los valores. Clic derecho para más opciones.</translation>
    </message>
    <message>
        <source>Key table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Every key as a number, to type in or to copy to a spreadsheet.</source>
        <translation>Cada clave como un número, para escribirlo o copiarlo a una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Key Sliders</source>
        <translation>Deslizadores de claves</translation>
    </message>
    <message>
        <source>Shows the sliders for the selected keys, the buffer curves and the tangents of new keys.</source>
        <translation>Muestra los deslizadores de las claves seleccionadas, las curvas guardadas y las tangentes de las claves nuevas.</translation>
    </message>
</context>
<context>
    <name>sinew::KeyFields</name>
    <message>
        <source>The selected keys&apos; tangents</source>
        <translation>Las tangentes de las claves seleccionadas</translation>
    </message>
    <message>
        <source>Shapes the spans between the selected keys, or the one after a lone key</source>
        <translation>Da forma a los tramos entre las claves seleccionadas, o al que sigue a una clave suelta</translation>
    </message>
    <message>
        <source>How the rotation gets from key to key</source>
        <translation>Cómo pasa la rotación de una clave a otra</translation>
    </message>
    <message>
        <source>Euler curves</source>
        <translation>Curvas Euler</translation>
    </message>
    <message>
        <source>Slerp</source>
        <translation>Slerp</translation>
    </message>
    <message>
        <source>Select keys</source>
        <translation>Elija claves</translation>
    </message>
    <message>
        <source>Choose a preset</source>
        <translation>Elija un preajuste</translation>
    </message>
    <message>
        <source>Cubic quaternions</source>
        <translation>Cuaterniones cúbicos</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation>Tangentes</translation>
    </message>
    <message>
        <source>Slopes</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>Easing</translation>
    </message>
    <message>
        <source>Beyond</source>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>The frame of the first selected key. The others move with it.</source>
        <translation>El fotograma de la primera clave seleccionada. Las demás se mueven con ella.</translation>
    </message>
    <message>
        <source>The selected keys&apos; value, in degrees for a rotation and metres for an offset</source>
        <translation>El valor de las claves seleccionadas, en grados si es una rotación y en metros si es un desfase</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotog.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>The slope into the selected keys, in their unit per second</source>
        <translation>La pendiente de entrada de las claves seleccionadas, en su unidad por segundo</translation>
    </message>
    <message>
        <source>The slope out of the selected keys, in their unit per second</source>
        <translation>La pendiente de salida de las claves seleccionadas, en su unidad por segundo</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Ent.</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Sal.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Fijo</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Ciclo</translation>
    </message>
    <message>
        <source>Onward</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>Onward cycles from where the last cycle ended.</source>
        <translation>Avance empieza cada ciclo donde terminó el anterior.</translation>
    </message>
    <message>
        <source>What the curves do before their first key. %1</source>
        <translation>Lo que hacen las curvas antes de su primera clave. %1</translation>
    </message>
    <message>
        <source>What the curves do after their last key. %1</source>
        <translation>Lo que hacen las curvas después de su última clave. %1</translation>
    </message>
</context>
<context>
    <name>sinew::KeySliders</name>
    <message>
        <source>The tangents that keys get when they are set. “Like the others” steps in a clip that is stepped.</source>
        <translation>Las tangentes que reciben las claves al crearlas. «Como las demás» escalona en un clip escalonado.</translation>
    </message>
    <message>
        <source>Pull, push</source>
        <translation>Atraer, alejar</translation>
    </message>
    <message>
        <source>Left pulls the selected keys to the line between their neighbours, and right pushes them away.</source>
        <translation>A la izquierda acerca las claves seleccionadas a la línea entre sus vecinas; a la derecha las aleja.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Suavizar</translation>
    </message>
    <message>
        <source>Right smooths the selected keys, and left roughens them.</source>
        <translation>A la derecha suaviza las claves seleccionadas; a la izquierda las acentúa.</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mezclar</translation>
    </message>
    <message>
        <source>Takes the selected keys to the key before them, or to the one after.</source>
        <translation>Lleva las claves seleccionadas hacia la anterior o la siguiente.</translation>
    </message>
    <message>
        <source>Makes each joint&apos;s selected keys lag behind those of the one above it, by up to four frames.</source>
        <translation>Retrasa las claves seleccionadas de cada hueso respecto a las del superior, hasta cuatro fotogramas.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Solapar</translation>
    </message>
    <message>
        <source>Choose or add a clip first.</source>
        <translation>Primero elija o añada un clip.</translation>
    </message>
    <message>
        <source>Keep some curves first.</source>
        <translation>Primero guarde algunas curvas.</translation>
    </message>
    <message>
        <source>Keep Curves</source>
        <translation>Guardar curvas</translation>
    </message>
    <message>
        <source>Keeps the selection&apos;s curves, or all, as grey buffer curves to compare with.</source>
        <translation>Guarda las curvas de la selección, o todas, en gris para comparar.</translation>
    </message>
    <message>
        <source>Swap Curves</source>
        <translation>Intercambiar</translation>
    </message>
    <message>
        <source>Swaps the selection&apos;s curves, or all, with those that were kept.</source>
        <translation>Intercambia las curvas de la selección, o todas, con las guardadas.</translation>
    </message>
    <message>
        <source>Forget Buffer Curves</source>
        <translation>Olvidar curvas guardadas</translation>
    </message>
    <message>
        <source>Drops the curves that were kept.</source>
        <translation>Descarta las curvas guardadas.</translation>
    </message>
</context>
<context>
    <name>sinew::KeyTable</name>
    <message>
        <source>Key table</source>
        <translation>Tabla de claves</translation>
    </message>
    <message>
        <source>Frames. Click one to go there.</source>
        <translation>Fotogramas. Haga clic en uno para ir a él.</translation>
    </message>
    <message>
        <source>Add This Frame</source>
        <translation>Añadir fotograma</translation>
    </message>
    <message>
        <source>Adds a column for the current frame, to type keys in.</source>
        <translation>Añade una columna para el fotograma actual, en la que escribir claves.</translation>
    </message>
    <message>
        <source>Copy Table</source>
        <translation>Copiar tabla</translation>
    </message>
    <message>
        <source>With its names and frames, for a spreadsheet. Ctrl+C copies the selected cells.</source>
        <translation>Con sus nombres y fotogramas, para una hoja de cálculo. Ctrl+C copia las celdas seleccionadas.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>A table with names and frames, or bare numbers from the current cell on (Ctrl+V)</source>
        <translation>Una tabla con nombres y fotogramas, o solo números a partir de la celda actual (Ctrl+V)</translation>
    </message>
    <message>
        <source>Type in a cell to set a key, and clear it to remove one. Rotations are in degrees, and offsets in metres.</source>
        <translation>Escriba en una celda para crear una clave y vacíela para quitarla. Las rotaciones van en grados, y los desfases, en metros.</translation>
    </message>
    <message>
        <source>Select a joint to type its keys here.</source>
        <translation>Seleccione un hueso para escribir aquí sus claves.</translation>
    </message>
    <message>
        <source>Choose or add a clip first.</source>
        <translation>Primero elija o añada un clip.</translation>
    </message>
</context>
<context>
    <name>sinew::KeyTableModel</name>
    <message>
        <source>Node</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
</context>
<context>
    <name>sinew::LayerPanel</name>
    <message>
        <source>A layer corrects a clip without touching its keys. Press +, then pose: one key changes the whole clip, and more keys fade the change in and out.</source>
        <translation>Una capa corrige un clip sin tocar sus claves. Pulse + y cree una pose: una sola clave cambia todo el clip, y con más claves el cambio entra y sale gradualmente.</translation>
    </message>
    <message>
        <source>How much of the layer plays</source>
        <translation>En qué medida se reproduce la capa</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Additive keys change what is under them; overriding keys replace it.</source>
        <translation>Las claves aditivas modifican lo que hay debajo; las sustitutivas lo reemplazan.</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Aditiva</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Sustitutiva</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>The clip&apos;s own keys</source>
        <translation>Claves propias del clip</translation>
    </message>
    <message>
        <source>Untick to mute. Double-click to rename.</source>
        <translation>Desmarque para silenciar. Doble clic para renombrar.</translation>
    </message>
    <message>
        <source>It acts on every node.</source>
        <translation>Actúa sobre todos los nodos.</translation>
    </message>
    <message>
        <source>Nodes that it acts on: %L1</source>
        <translation>Nodos sobre los que actúa: %L1</translation>
    </message>
    <message>
        <source>Clips that it serves: %L1</source>
        <translation>Clips que la usan: %L1</translation>
    </message>
</context>
<context>
    <name>sinew::LevelsPage</name>
    <message>
        <source>Delete Level</source>
        <translation>Eliminar nivel</translation>
    </message>
    <message>
        <source>Levels of detail</source>
        <translation>Niveles de detalle</translation>
    </message>
    <message>
        <source>The error is the mean distance from the full level, in motion.</source>
        <translation>El error es la distancia media al nivel completo, en movimiento.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triángulos</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>The share of the full level&apos;s triangles to keep. Seams may hold more.</source>
        <translation>La parte de los triángulos del nivel completo que se conserva. Las costuras pueden retener más.</translation>
    </message>
    <message>
        <source>The share of the joints that keep their weights. Those that move the skin least go first.</source>
        <translation>La parte de los huesos que conservan sus pesos. Se quitan primero los que menos mueven la piel.</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Huesos</translation>
    </message>
    <message>
        <source>The most joints for one vertex. Empty keeps them all.</source>
        <translation>El máximo de huesos por vértice. Vacío los conserva todos.</translation>
    </message>
    <message>
        <source>Influences</source>
        <translation>Influencias</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>It takes over once the character is less than this share of the screen&apos;s height.</source>
        <translation>Se usa cuando el personaje ocupa menos de esta parte de la altura de la pantalla.</translation>
    </message>
    <message>
        <source>Shown below</source>
        <translation>Visible bajo</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Completo</translation>
    </message>
    <message>
        <source>%L1 mm</source>
        <translation>%L1 mm</translation>
    </message>
    <message>
        <source>Far away, an engine can draw a character with fewer triangles. Have lower levels made, or select meshes of your own.</source>
        <translation>De lejos, un motor puede dibujar un personaje con menos triángulos. Genere niveles inferiores o seleccione mallas propias.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>Choose a level to see it.</source>
        <translation>Elija un nivel para verlo.</translation>
    </message>
</context>
<context>
    <name>sinew::LibraryCache</name>
    <message>
        <source>Choose the library&apos;s clips first.</source>
        <translation>Primero elija los clips de la biblioteca.</translation>
    </message>
    <message>
        <source>Reading the takes…</source>
        <translation>Leyendo las tomas…</translation>
    </message>
    <message>
        <source>Reading the takes</source>
        <translation>Leyendo las tomas</translation>
    </message>
</context>
<context>
    <name>sinew::LibraryWindow</name>
    <message>
        <source>Motion Library</source>
        <translation>Biblioteca de movimiento</translation>
    </message>
    <message>
        <source>Clips of the library</source>
        <translation>Clips de la biblioteca</translation>
    </message>
    <message>
        <source>Tick the clips to make new motion from.</source>
        <translation>Marque los clips con los que crear movimiento nuevo.</translation>
    </message>
    <message>
        <source>Add mirrored copies</source>
        <translation>Añadir copias reflejadas</translation>
    </message>
    <message>
        <source>Each left turn also gives a right turn, and so on.</source>
        <translation>Cada giro a la izquierda da también uno a la derecha, y así con todo.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Progress of reading the takes</source>
        <translation>Progreso de la lectura de las tomas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Stops reading the takes.</source>
        <translation>Detiene la lectura de las tomas.</translation>
    </message>
    <message>
        <source>Cancelled. Open the library again to read it.</source>
        <translation>Cancelado. Vuelva a abrir la biblioteca para leerla.</translation>
    </message>
    <message>
        <source>Transition threshold</source>
        <translation>Umbral de transición</translation>
    </message>
    <message>
        <source>How far apart the joints of two frames may be for a transition, as a share of the leg&apos;s length. Lower is smoother; higher leaves fewer dead ends.</source>
        <translation>Cuánto pueden distar los huesos de dos fotogramas para que haya una transición, como fracción del largo de la pierna. Un valor menor da más fluidez; uno mayor deja menos tramos sin salida.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>The take that transitions leave</source>
        <translation>La toma de la que salen las transiciones</translation>
    </message>
    <message>
        <source>The take that transitions enter</source>
        <translation>La toma a la que llegan las transiciones</translation>
    </message>
    <message>
        <source>Views of the library</source>
        <translation>Vistas de la biblioteca</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Grafo</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Similitud</translation>
    </message>
    <message>
        <source>Import some takes first.</source>
        <translation>Primero importe algunas tomas.</translation>
    </message>
    <message>
        <source>%L1 s of motion, and %L2 s left out as glitched or too short</source>
        <translation>%L1 s de movimiento, y %L2 s omitidos por tener fallos o ser demasiado breves</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>No transition closes a loop. Raise the threshold, or add takes.</source>
        <translation>Ninguna transición cierra un bucle. Suba el umbral o añada tomas.</translation>
    </message>
    <message>
        <source>Transitions: %L1. Frames that are not dead ends: %L2 %.</source>
        <translation>Transiciones: %L1. Fotogramas con salida: %L2 %.</translation>
    </message>
    <message>
        <source>Search clips</source>
        <translation>Buscar clips</translation>
    </message>
    <message>
        <source>Ticks every clip that is listed.</source>
        <translation>Marca todos los clips de la lista.</translation>
    </message>
    <message>
        <source>Unticks every clip that is listed.</source>
        <translation>Desmarca todos los clips de la lista.</translation>
    </message>
</context>
<context>
    <name>sinew::LivePhysics</name>
    <message>
        <source>Physics is left out of the view until the next edit.</source>
        <translation>La vista no mostrará la física hasta la próxima edición.</translation>
    </message>
</context>
<context>
    <name>sinew::MainWindow</name>
    <message>
        <source>Search…</source>
        <translation>Buscar…</translation>
    </message>
    <message>
        <source>Finds any action by its name.</source>
        <translation>Busca cualquier acción por su nombre.</translation>
    </message>
    <message>
        <source>Search (%1)</source>
        <translation>Buscar (%1)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Messages (%L1)</source>
        <translation>Mensajes (%L1)</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Start Screen</source>
        <translation>Pantalla de inicio</translation>
    </message>
    <message>
        <source>Shows the samples and the recent files.</source>
        <translation>Muestra los ejemplos y los archivos recientes.</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts…</source>
        <translation>Atajos de teclado…</translation>
    </message>
    <message>
        <source>Lists every action&apos;s keys, and changes them.</source>
        <translation>Muestra las teclas de cada acción y permite cambiarlas.</translation>
    </message>
    <message>
        <source>About Sinew</source>
        <translation>Acerca de Sinew</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations were made by a language model.</source>
        <translation>Software libre con licencia MIT. Las traducciones las hizo un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Restablecer disposición</translation>
    </message>
    <message>
        <source>Puts the panels and the view&apos;s options back as they came.</source>
        <translation>Devuelve los paneles y las opciones de la vista a su estado original.</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Preferencias…</translation>
    </message>
    <message>
        <source>The language, the size of the interface and navigation.</source>
        <translation>El idioma, el tamaño de la interfaz y la navegación.</translation>
    </message>
    <message>
        <source>Nothing is running.</source>
        <translation>No hay ninguna tarea en curso.</translation>
    </message>
    <message>
        <source>Cancel Running Job</source>
        <translation>Cancelar tarea en curso</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Espacios de trabajo</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Panel lateral</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Deshacer «%1»</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Rehacer «%1»</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Recetas</translation>
    </message>
    <message>
        <source>Open the Menus</source>
        <translation>Abrir los menús</translation>
    </message>
    <message>
        <source>Hide Panels</source>
        <translation>Ocultar paneles</translation>
    </message>
    <message>
        <source>Gives the character the whole window.</source>
        <translation>Deja toda la ventana al personaje.</translation>
    </message>
</context>
<context>
    <name>sinew::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Skeleton</source>
        <translation>E&amp;squeleto</translation>
    </message>
    <message>
        <source>S&amp;cene</source>
        <translation>Es&amp;cena</translation>
    </message>
    <message>
        <source>&amp;Animate</source>
        <translation>A&amp;nimar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Weights</source>
        <translation>Pes&amp;os</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>&amp;Movimiento</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
</context>
<context>
    <name>sinew::MergeDialog</name>
    <message>
        <source>Another character</source>
        <translation>Otro personaje</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Clips and clothes for</source>
        <translation>Clips y ropa para</translation>
    </message>
    <message>
        <source>It keeps its own skeleton, names and clips, and can be exported alone.</source>
        <translation>Conserva su esqueleto, sus nombres y sus clips, y puede exportarse por separado.</translation>
    </message>
    <message>
        <source>Its clips and meshes go onto the joints of the same names.</source>
        <translation>Sus clips y mallas pasan a los huesos del mismo nombre.</translation>
    </message>
    <message>
        <source>The character that gets them</source>
        <translation>El personaje que los recibe</translation>
    </message>
    <message>
        <source>What is %1 to this project?</source>
        <translation>¿Qué es %1 en este proyecto?</translation>
    </message>
</context>
<context>
    <name>sinew::Message</name>
    <message>
        <source>Engine to write for</source>
        <translation>Motor de destino</translation>
    </message>
    <message>
        <source>How far fitted curves may move the skin</source>
        <translation>Cuánto pueden desviar la piel las curvas ajustadas</translation>
    </message>
    <message>
        <source>Write poses as linear keys at this rate</source>
        <translation>Escribir las poses como claves lineales con esta frecuencia</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>Another editor is saving %1. Try again in a moment.</source>
        <translation>Otro editor está guardando %1. Vuelva a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>%1 has just been changed by another program, so it was not saved.</source>
        <translation>Otro programa acaba de modificar %1, por lo que no se guardó.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>“%1” is not a channel. Channels are spelled like offset.x, turn.y, scale.z and morph.0.</source>
        <translation>«%1» no es un canal. Los canales se escriben como offset.x, turn.y, scale.z y morph.0.</translation>
    </message>
    <message>
        <source>The key at %1 s holds a number that is not finite.</source>
        <translation>La clave en %1 s contiene un número no finito.</translation>
    </message>
    <message>
        <source>The key at %1 s is not later than the key before it.</source>
        <translation>La clave en %1 s no es posterior a la que la precede.</translation>
    </message>
    <message>
        <source>Chin</source>
        <translation>Mentón</translation>
    </message>
    <message>
        <source>Back of skull</source>
        <translation>Nuca</translation>
    </message>
    <message>
        <source>Groin</source>
        <translation>Ingle</translation>
    </message>
    <message>
        <source>Tip of tail</source>
        <translation>Punta de la cola</translation>
    </message>
    <message>
        <source>Left shoulder</source>
        <translation>Hombro izquierdo</translation>
    </message>
    <message>
        <source>Right shoulder</source>
        <translation>Hombro derecho</translation>
    </message>
    <message>
        <source>Left elbow</source>
        <translation>Codo izquierdo</translation>
    </message>
    <message>
        <source>Right elbow</source>
        <translation>Codo derecho</translation>
    </message>
    <message>
        <source>Left wrist</source>
        <translation>Muñeca izquierda</translation>
    </message>
    <message>
        <source>Right wrist</source>
        <translation>Muñeca derecha</translation>
    </message>
    <message>
        <source>Left hip</source>
        <translation>Cadera izquierda</translation>
    </message>
    <message>
        <source>Right hip</source>
        <translation>Cadera derecha</translation>
    </message>
    <message>
        <source>Left knee</source>
        <translation>Rodilla izquierda</translation>
    </message>
    <message>
        <source>Right knee</source>
        <translation>Rodilla derecha</translation>
    </message>
    <message>
        <source>Left ankle</source>
        <translation>Tobillo izquierdo</translation>
    </message>
    <message>
        <source>Left hock</source>
        <translation>Corvejón izquierdo</translation>
    </message>
    <message>
        <source>Right ankle</source>
        <translation>Tobillo derecho</translation>
    </message>
    <message>
        <source>Right hock</source>
        <translation>Corvejón derecho</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The template takes %1 markers, but %2 were given.</source>
        <translation>La plantilla necesita %1 marcadores, pero se indicaron %2.</translation>
    </message>
    <message>
        <source>left arm</source>
        <translation>brazo izquierdo</translation>
    </message>
    <message>
        <source>right arm</source>
        <translation>brazo derecho</translation>
    </message>
    <message>
        <source>left leg</source>
        <translation>pierna izquierda</translation>
    </message>
    <message>
        <source>right leg</source>
        <translation>pierna derecha</translation>
    </message>
    <message>
        <source>The mesh encloses no space, so no skeleton can be fitted into it. Add joints by hand.</source>
        <translation>La malla no encierra ningún volumen, así que no se le puede ajustar un esqueleto. Añada los huesos a mano.</translation>
    </message>
    <message>
        <source>left foreleg</source>
        <translation>pata delantera izquierda</translation>
    </message>
    <message>
        <source>right foreleg</source>
        <translation>pata delantera derecha</translation>
    </message>
    <message>
        <source>left hind leg</source>
        <translation>pata trasera izquierda</translation>
    </message>
    <message>
        <source>right hind leg</source>
        <translation>pata trasera derecha</translation>
    </message>
    <message>
        <source>The template&apos;s skeleton has no bones with any length.</source>
        <translation>Ningún hueso del esqueleto de la plantilla tiene longitud.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>The project has nothing that matches these, so their motion was left out: %1.</source>
        <translation>En el proyecto no hay nada que corresponda a lo siguiente, por lo que se omitió su movimiento: %1.</translation>
    </message>
    <message>
        <source>The file has no clips.</source>
        <translation>El archivo no tiene clips.</translation>
    </message>
    <message>
        <source>None of the file&apos;s joints has the name of a joint in the project.</source>
        <translation>Ningún hueso del archivo se llama como un hueso del proyecto.</translation>
    </message>
    <message>
        <source>The project already has “%1”, so that mesh was not added again.</source>
        <translation>El proyecto ya tiene «%1», por lo que esa malla no se volvió a añadir.</translation>
    </message>
    <message>
        <source>“%1” would need shear there, so it has the nearest transform without.</source>
        <translation>«%1» necesitaría cizalla ahí, así que tiene la transformación más parecida sin ella.</translation>
    </message>
    <message>
        <source>“%1” cannot be scaled to nothing in the rest pose.</source>
        <translation>«%1» no se puede escalar a cero en la pose de reposo.</translation>
    </message>
    <message>
        <source>“%1” cannot go under itself or one of its own descendants.</source>
        <translation>«%1» no puede colgar de sí mismo ni de uno de sus descendientes.</translation>
    </message>
    <message>
        <source>“%1” cannot be placed, because its parent is scaled to nothing.</source>
        <translation>«%1» no se puede colocar porque su padre tiene escala cero.</translation>
    </message>
    <message>
        <source>The mesh “%1” has an index out of range.</source>
        <translation>La malla «%1» tiene un índice fuera de rango.</translation>
    </message>
    <message>
        <source>The mesh “%1” has damaged %2 values.</source>
        <translation>La malla «%1» tiene valores de %2 dañados.</translation>
    </message>
    <message>
        <source>The mesh “%1” has damaged positions or normals.</source>
        <translation>La malla «%1» tiene posiciones o normales dañadas.</translation>
    </message>
    <message>
        <source>The parts of the mesh “%1” do not add up to it.</source>
        <translation>Las partes de la malla «%1» no suman la malla completa.</translation>
    </message>
    <message>
        <source>The morph target “%1” does not fit the mesh “%2”.</source>
        <translation>El morph «%1» no corresponde a la malla «%2».</translation>
    </message>
    <message>
        <source>The skin of “%1” has a missing, repeated or damaged joint.</source>
        <translation>La piel de «%1» tiene un hueso ausente, repetido o dañado.</translation>
    </message>
    <message>
        <source>The skin of “%1” does not fit its mesh.</source>
        <translation>La piel de «%1» no corresponde a su malla.</translation>
    </message>
    <message>
        <source>Vertex %1 of “%2” has damaged weights.</source>
        <translation>El vértice %1 de «%2» tiene pesos dañados.</translation>
    </message>
    <message>
        <source>The clip “%1” has an impossible range or frame rate.</source>
        <translation>El clip «%1» tiene un rango o una frecuencia de fotogramas imposibles.</translation>
    </message>
    <message>
        <source>The clip “%1” has a damaged track.</source>
        <translation>El clip «%1» tiene una pista dañada.</translation>
    </message>
    <message>
        <source>The node “%1” has no id of its own.</source>
        <translation>El nodo «%1» no tiene un id propio.</translation>
    </message>
    <message>
        <source>The node “%1” has a damaged transform.</source>
        <translation>El nodo «%1» tiene una transformación dañada.</translation>
    </message>
    <message>
        <source>The node “%1” has impossible limits.</source>
        <translation>El nodo «%1» tiene límites imposibles.</translation>
    </message>
    <message>
        <source>The morph amounts of “%1” do not fit its mesh.</source>
        <translation>Los valores de morph de «%1» no corresponden a su malla.</translation>
    </message>
    <message>
        <source>The clip “%1” has no id of its own.</source>
        <translation>El clip «%1» no tiene un id propio.</translation>
    </message>
    <message>
        <source>The unkeyed pose is damaged.</source>
        <translation>La pose sin claves está dañada.</translation>
    </message>
    <message>
        <source>The motion at %1 s is too fast to fit within the tolerance. Raise the tolerance or bake the clip.</source>
        <translation>El movimiento en %1 s es demasiado rápido para ajustarlo dentro de la tolerancia. Suba la tolerancia u hornee el clip.</translation>
    </message>
    <message>
        <source>The importer “%1” cannot be started: %2. Install or build Sinew again.</source>
        <translation>No se puede iniciar el importador «%1»: %2. Vuelva a instalar o compilar Sinew.</translation>
    </message>
    <message>
        <source>Reading it was stopped after %1 s. It is probably damaged.</source>
        <translation>La lectura se detuvo tras %1 s. Es probable que esté dañado.</translation>
    </message>
    <message>
        <source>The importer crashed on it, so it is probably damaged. Export it again, as glTF if you can.</source>
        <translation>El importador falló al leerlo, así que es probable que esté dañado. Vuelva a exportarlo, a ser posible como glTF.</translation>
    </message>
    <message>
        <source>The clip “%1” animates “%2” in a way that cannot be kept; that was dropped.</source>
        <translation>El clip «%1» anima «%2» de una forma que no se puede conservar; esa parte se descartó.</translation>
    </message>
    <message>
        <source>The clip “%1” had %2 keys out of order or not finite; they were dropped.</source>
        <translation>El clip «%1» tenía claves desordenadas o no finitas (%2); se descartaron.</translation>
    </message>
    <message>
        <source>It holds no mesh and no skeleton.</source>
        <translation>No contiene ninguna malla ni esqueleto.</translation>
    </message>
    <message>
        <source>It is damaged, or is a form of the format that Assimp does not read: %1</source>
        <translation>Está dañado o es una variante del formato que Assimp no lee: %1</translation>
    </message>
    <message>
        <source>Reading it needs more than the limit of %1 MiB of memory. It is probably damaged.</source>
        <translation>Su lectura supera el límite de %1 MiB de memoria. Es probable que esté dañado.</translation>
    </message>
    <message>
        <source>The %1 texture “%2” of “%3” was left out, since glTF has no place for it.</source>
        <translation>Se omitió la textura de tipo %1 «%2» de «%3», ya que no tiene cabida en glTF.</translation>
    </message>
    <message>
        <source>It is not a whole PNG, JPEG, TGA, BMP, GIF or PSD image.</source>
        <translation>No es una imagen PNG, JPEG, TGA, BMP, GIF o PSD completa.</translation>
    </message>
    <message>
        <source>The texture “%1” was left out. %2</source>
        <translation>Se omitió la textura «%1». %2</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” had no weights; a new joint holds them in place.</source>
        <translation>«%2» tenía vértices sin pesos (%1); un hueso nuevo los mantiene en su lugar.</translation>
    </message>
    <message>
        <source>Line %1 is cut short: “%2” needs %3 values and has %4.</source>
        <translation>La línea %1 está incompleta: «%2» necesita %3 valores y tiene %4.</translation>
    </message>
    <message>
        <source>%1 cameras and %2 lights were dropped; their nodes remain.</source>
        <translation>Se descartaron las cámaras (%1) y las luces (%2); sus nodos se conservan.</translation>
    </message>
    <message>
        <source>The node “%1” is sheared; the shear was dropped.</source>
        <translation>El nodo «%1» tiene cizalla; la cizalla se descartó.</translation>
    </message>
    <message>
        <source>The file has weights for a bone “%1” that it lacks; one was added.</source>
        <translation>El archivo tiene pesos para un hueso «%1» del que carece; se añadió uno.</translation>
    </message>
    <message>
        <source>The model cannot face along its up axis. Choose another facing.</source>
        <translation>El modelo no puede mirar en la dirección de su eje vertical. Elija otra orientación.</translation>
    </message>
    <message>
        <source>It is not a BVH file: it does not begin with HIERARCHY.</source>
        <translation>No es un archivo BVH: no empieza por HIERARCHY.</translation>
    </message>
    <message>
        <source>The file holds a skeleton and no motion.</source>
        <translation>El archivo contiene un esqueleto, pero ningún movimiento.</translation>
    </message>
    <message>
        <source>JOINT, End Site or a closing brace</source>
        <translation>JOINT, End Site o una llave de cierre</translation>
    </message>
    <message>
        <source>a channel such as Xrotation</source>
        <translation>un canal como Xrotation</translation>
    </message>
    <message>
        <source>Line %1 promises %2 channels and names %3.</source>
        <translation>La línea %1 anuncia %2 canales y nombra %3.</translation>
    </message>
    <message>
        <source>Line %1 gives a frame time of %2 s, which cannot be played.</source>
        <translation>La línea %1 indica una duración de fotograma de %2 s, que no se puede reproducir.</translation>
    </message>
    <message>
        <source>The header promises %1 frames and the file holds %2. All %2 were read.</source>
        <translation>El encabezado anuncia %1 fotogramas y el archivo contiene %2. Se leyeron todos (%2).</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>el final del archivo</translation>
    </message>
    <message>
        <source>The frame on line %1 has %2 values, but the skeleton has %3 channels.</source>
        <translation>El fotograma de la línea %1 tiene %2 valores, pero el esqueleto tiene %3 canales.</translation>
    </message>
    <message>
        <source>The last frame, on line %1, is cut short and was dropped.</source>
        <translation>El último fotograma, en la línea %1, está incompleto y se descartó.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>Line %1 has “%2”, but earlier numbers have “%3” as their decimal mark. Use one mark throughout.</source>
        <translation>La línea %1 tiene «%2», pero los números anteriores usan «%3» como separador decimal. Use el mismo en todo el archivo.</translation>
    </message>
    <message>
        <source>It is cut short at line %1, where %2 should follow.</source>
        <translation>Se interrumpe en la línea %1, donde debería seguir %2.</translation>
    </message>
    <message>
        <source>Line %1 has “%2” where %3 should be.</source>
        <translation>La línea %1 tiene «%2» donde debería estar %3.</translation>
    </message>
    <message>
        <source>BVH holds a skeleton, and there are no joints. Add some first.</source>
        <translation>BVH guarda un esqueleto, y no hay huesos. Primero añada alguno.</translation>
    </message>
    <message>
        <source>It holds a number that is too large for BVH.</source>
        <translation>Contiene un número demasiado grande para BVH.</translation>
    </message>
    <message>
        <source>BVH holds only a skeleton and its motion; the meshes were left out.</source>
        <translation>BVH solo guarda un esqueleto y su movimiento; se omitieron las mallas.</translation>
    </message>
    <message>
        <source>BVH holds one clip; “%1” was written and %2 more were left out.</source>
        <translation>BVH solo guarda un clip; se escribió «%1» y se omitió el resto (%2).</translation>
    </message>
    <message>
        <source>Its previous version cannot be kept as “%1”. %2</source>
        <translation>No se puede conservar su versión anterior como «%1». %2</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>No existe ese archivo o carpeta.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space or choose another disk.</source>
        <translation>El disco está lleno. Libere espacio o elija otro disco.</translation>
    </message>
    <message>
        <source>The disk takes no file this large. Choose another disk.</source>
        <translation>El disco no admite un archivo tan grande. Elija otro disco.</translation>
    </message>
    <message>
        <source>The disk is read-only. Choose another disk.</source>
        <translation>El disco es de solo lectura. Elija otro disco.</translation>
    </message>
    <message>
        <source>Permission is denied: the file or its folder is protected or read-only.</source>
        <translation>Permiso denegado: el archivo o su carpeta están protegidos o son de solo lectura.</translation>
    </message>
    <message>
        <source>The system reports: %1.</source>
        <translation>El sistema indica: %1.</translation>
    </message>
    <message>
        <source>It is a folder or a device, not a file.</source>
        <translation>Es una carpeta o un dispositivo, no un archivo.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>Supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>The unit must be more than 0 metres.</source>
        <translation>La unidad debe ser mayor que 0 metros.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>It holds damaged data: %1.</source>
        <translation>Contiene datos dañados: %1.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vacío.</translation>
    </message>
    <message>
        <source>Its extension is not one that Sinew writes: %1.</source>
        <translation>Su extensión no es de las que escribe Sinew: %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>No se puede abrir «%1».</translation>
    </message>
    <message>
        <source>“%1” cannot be written.</source>
        <translation>No se puede escribir «%1».</translation>
    </message>
    <message>
        <source>accessors[%1] has the wrong type for its use.</source>
        <translation>accessors[%1] no es del tipo adecuado para su uso.</translation>
    </message>
    <message>
        <source>accessors[%1] reaches beyond its data.</source>
        <translation>accessors[%1] se sale de sus datos.</translation>
    </message>
    <message>
        <source>Its Draco-compressed data is damaged.</source>
        <translation>Sus datos comprimidos con Draco están dañados.</translation>
    </message>
    <message>
        <source>Its Draco data is not of version 2.2, as glTF requires.</source>
        <translation>Sus datos de Draco no son de la versión 2.2, como exige glTF.</translation>
    </message>
    <message>
        <source>Its meshopt-compressed data is damaged.</source>
        <translation>Sus datos comprimidos con meshopt están dañados.</translation>
    </message>
    <message>
        <source>It is cut short. Copy or download it again.</source>
        <translation>Está incompleto. Vuelva a copiarlo o descargarlo.</translation>
    </message>
    <message>
        <source>It is not a glTF file.</source>
        <translation>No es un archivo glTF.</translation>
    </message>
    <message>
        <source>It states no glTF version, so it is glTF 1 or not glTF at all.</source>
        <translation>No indica ninguna versión de glTF, así que es glTF 1 o no es glTF.</translation>
    </message>
    <message>
        <source>It would pass the 4 GiB that a GLB file can hold.</source>
        <translation>Superaría los 4 GiB que admite un archivo GLB.</translation>
    </message>
    <message>
        <source>Its embedded data is not valid base64.</source>
        <translation>Sus datos incrustados no son base64 válido.</translation>
    </message>
    <message>
        <source>It holds a number that is too large for glTF.</source>
        <translation>Contiene un número demasiado grande para glTF.</translation>
    </message>
    <message>
        <source>The mesh “%1” has weights but no skin; the weights were dropped.</source>
        <translation>La malla «%1» tiene pesos, pero no piel; los pesos se descartaron.</translation>
    </message>
    <message>
        <source>The skin “%1” has fewer inverse bind matrices than joints.</source>
        <translation>La piel «%1» tiene menos matrices inversas de vinculación que huesos.</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” had no weights; they now follow the skin&apos;s first joint.</source>
        <translation>«%2» tenía vértices sin pesos (%1); ahora siguen al primer hueso de la piel.</translation>
    </message>
    <message>
        <source>The mesh “%1” was dropped, since nothing shows it.</source>
        <translation>Se descartó la malla «%1», ya que nada la muestra.</translation>
    </message>
    <message>
        <source>The clip “%1” has a repeated or unusable “%2” channel for “%3”; it was dropped.</source>
        <translation>El clip «%1» tiene un canal «%2» repetido o inservible para «%3»; se descartó.</translation>
    </message>
    <message>
        <source>The clip “%1” has keys at one time; they were set a moment apart.</source>
        <translation>El clip «%1» tiene claves en un mismo instante; se separaron ligeramente.</translation>
    </message>
    <message>
        <source>The clip “%1” has key times and values that differ in number.</source>
        <translation>El clip «%1» tiene distinto número de tiempos y de valores de clave.</translation>
    </message>
    <message>
        <source>The clip “%1” has a key that is not a finite number.</source>
        <translation>El clip «%1» tiene una clave que no es un número finito.</translation>
    </message>
    <message>
        <source>The clip “%1” has key times that run backwards.</source>
        <translation>El clip «%1» tiene tiempos de clave que van hacia atrás.</translation>
    </message>
    <message>
        <source>The clip “%1” has the unknown interpolation “%2”.</source>
        <translation>El clip «%1» tiene la interpolación desconocida «%2».</translation>
    </message>
    <message>
        <source>The material “%1” has a damaged base colour.</source>
        <translation>El material «%1» tiene un color base dañado.</translation>
    </message>
    <message>
        <source>The material “%1” has a damaged “%2”, which was dropped.</source>
        <translation>El material «%1» tiene un valor «%2» dañado, que se descartó.</translation>
    </message>
    <message>
        <source>materials[%1] is not an object.</source>
        <translation>materials[%1] no es un objeto.</translation>
    </message>
    <message>
        <source>The material “%1” was dropped, since nothing shows it.</source>
        <translation>Se descartó el material «%1», ya que nada lo muestra.</translation>
    </message>
    <message>
        <source>The %1 copy of a texture was dropped; its plain image is kept.</source>
        <translation>Se descartó la copia %1 de una textura; se conserva su imagen normal.</translation>
    </message>
    <message>
        <source>It is not a whole PNG, JPEG, WebP or KTX2 image.</source>
        <translation>No es una imagen PNG, JPEG, WebP o KTX2 completa.</translation>
    </message>
    <message>
        <source>The mesh “%1” has %2, which cannot be used and was dropped.</source>
        <translation>La malla «%1» tiene %2, que no se puede usar y se descartó.</translation>
    </message>
    <message>
        <source>The mesh “%1” has a primitive of the unknown mode %2.</source>
        <translation>La malla «%1» tiene una primitiva del modo desconocido %2.</translation>
    </message>
    <message>
        <source>The attributes of the mesh “%1” differ in length.</source>
        <translation>Los atributos de la malla «%1» tienen longitudes distintas.</translation>
    </message>
    <message>
        <source>nodes[%1] has two parents.</source>
        <translation>nodes[%1] tiene dos padres.</translation>
    </message>
    <message>
        <source>Its nodes form a cycle, at or above nodes[%1].</source>
        <translation>Sus nodos forman un ciclo, en nodes[%1] o por encima.</translation>
    </message>
    <message>
        <source>Only the file&apos;s main scene was read; %1 nodes outside it were dropped.</source>
        <translation>Solo se leyó la escena principal del archivo; se descartaron los nodos ajenos a ella (%1).</translation>
    </message>
    <message>
        <source>The instance attribute %1 was dropped.</source>
        <translation>Se descartó el atributo de instancia %1.</translation>
    </message>
    <message>
        <source>It refers to %1[%2], which does not exist.</source>
        <translation>Hace referencia a %1[%2], que no existe.</translation>
    </message>
    <message>
        <source>Its buffer “%1” cannot be read. %2</source>
        <translation>No se puede leer su búfer «%1». %2</translation>
    </message>
    <message>
        <source>A buffer is cut short: it has %1 of its %2 bytes.</source>
        <translation>Hay un búfer incompleto: tiene %1 de sus %2 bytes.</translation>
    </message>
    <message>
        <source>bufferViews[%1] reaches beyond its buffer.</source>
        <translation>bufferViews[%1] se sale de su búfer.</translation>
    </message>
    <message>
        <source>It breaks the rules of glTF: %1</source>
        <translation>Incumple las reglas de glTF: %1</translation>
    </message>
    <message>
        <source>“%1” in “%2” has a value that glTF does not allow there.</source>
        <translation>«%1» en «%2» tiene un valor que glTF no permite ahí.</translation>
    </message>
    <message>
        <source>It needs the extension %1, which Sinew does not read. Export it without that.</source>
        <translation>Necesita la extensión %1, que Sinew no lee. Expórtelo sin ella.</translation>
    </message>
    <message>
        <source>The extension %1 was dropped.</source>
        <translation>Se descartó la extensión %1.</translation>
    </message>
    <message>
        <source>The clip “%1” was left out, since there is nothing for it to move.</source>
        <translation>Se omitió el clip «%1», ya que no tiene nada que mover.</translation>
    </message>
    <message>
        <source>The texture “%1” was left out, since glTF cannot hold it.</source>
        <translation>Se omitió la textura «%1», ya que glTF no la admite.</translation>
    </message>
    <message>
        <source>All or part of the mesh “%1” has nothing to draw and was left out.</source>
        <translation>La malla «%1», o parte de ella, no tiene nada que dibujar y se omitió.</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” were limited to the preset&apos;s %3 influences.</source>
        <translation>Vértices de «%2» limitados a las %3 influencias del preajuste: %1.</translation>
    </message>
    <message>
        <source>glTF has no attribute like %1 of “%2”; it was written as _%1.</source>
        <translation>glTF no tiene ningún atributo como %1 de «%2»; se escribió como _%1.</translation>
    </message>
    <message>
        <source>Its JSON is nested deeper than the limit of %1 levels.</source>
        <translation>Su JSON supera el límite de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>Its JSON is damaged or cut short: %1.</source>
        <translation>Su JSON está dañado o incompleto: %1.</translation>
    </message>
    <message>
        <source>Data carried over from glTF is not a JSON object.</source>
        <translation>Los datos conservados de glTF no son un objeto JSON.</translation>
    </message>
    <message>
        <source>The mesh “%1” has a position that is not a finite number.</source>
        <translation>La malla «%1» tiene una posición que no es un número finito.</translation>
    </message>
    <message>
        <source>The mesh “%1” held %2 numbers that are not finite; they were replaced.</source>
        <translation>La malla «%1» contenía números no finitos (%2); se reemplazaron.</translation>
    </message>
    <message>
        <source>The clip “%1” cannot be sampled at %2 frames a second. Choose another rate.</source>
        <translation>El clip «%1» no se puede muestrear a %2 fotogramas por segundo. Elija otra frecuencia.</translation>
    </message>
    <message>
        <source>The tolerance must be more than 0 metres.</source>
        <translation>La tolerancia debe ser mayor que 0 metros.</translation>
    </message>
    <message>
        <source>Two clips are named “%1”. The later one is now “%2”.</source>
        <translation>Hay dos clips llamados «%1». El segundo se llama ahora «%2».</translation>
    </message>
    <message>
        <source>It is cut short, or its list of parts is damaged.</source>
        <translation>Está incompleto o su lista de partes está dañada.</translation>
    </message>
    <message>
        <source>It is not a Sinew project.</source>
        <translation>No es un proyecto de Sinew.</translation>
    </message>
    <message>
        <source>Its part “%1” is missing.</source>
        <translation>Le falta la parte «%1».</translation>
    </message>
    <message>
        <source>Its part “%1” is damaged.</source>
        <translation>Su parte «%1» está dañada.</translation>
    </message>
    <message>
        <source>Its part “%1” is damaged at %2.</source>
        <translation>Su parte «%1» está dañada en %2.</translation>
    </message>
    <message>
        <source>Its part “%1” is damaged. %2</source>
        <translation>Su parte «%1» está dañada. %2</translation>
    </message>
    <message>
        <source>It was saved by %1 in project format %2, and Sinew %3 reads formats up to %4. Update Sinew to open it.</source>
        <translation>Se guardó con %1 en el formato de proyecto %2, y Sinew %3 lee hasta el formato %4. Actualice Sinew para abrirlo.</translation>
    </message>
    <message>
        <source>The key at %1 s is of an unknown kind.</source>
        <translation>La clave en %1 s es de un tipo desconocido.</translation>
    </message>
    <message>
        <source>The project holds a number that is not finite.</source>
        <translation>El proyecto contiene un número no finito.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 vertices.</source>
        <translation>Supera el límite de %1 vértices.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 nodes.</source>
        <translation>Supera el límite de %1 nodos.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 keys.</source>
        <translation>Supera el límite de %1 claves.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 MiB.</source>
        <translation>Al descomprimirse supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>Its nodes are nested deeper than the limit of %1 levels.</source>
        <translation>Sus nodos superan el límite de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>It does not look like this model&apos;s data. Put it beside the model as a .bin file.</source>
        <translation>No parecen los datos de este modelo. Colóquelos junto al modelo como archivo .bin.</translation>
    </message>
    <message>
        <source>A curve needs at least two different points.</source>
        <translation>Una curva necesita al menos dos puntos distintos.</translation>
    </message>
    <message>
        <source>Rig Automatically</source>
        <translation>Crear rig automático</translation>
    </message>
    <message>
        <source>Fits a skeleton into the character and binds it, in place of any skeleton that it had.</source>
        <translation>Ajusta un esqueleto al personaje y lo vincula, en lugar del que tuviera.</translation>
    </message>
    <message>
        <source>Biped</source>
        <translation>Bípedo</translation>
    </message>
    <message>
        <source>Quadruped</source>
        <translation>Cuadrúpedo</translation>
    </message>
    <message>
        <source>Finger joints; unset means where the mesh has fingers</source>
        <translation>Huesos de los dedos; sin definir, solo si la malla tiene dedos</translation>
    </message>
    <message>
        <source>File whose skeleton to fit instead</source>
        <translation>Archivo cuyo esqueleto se ajustará en su lugar</translation>
    </message>
    <message>
        <source>Markers; none means where they are found</source>
        <translation>Marcadores; si no se indican, donde se detecten</translation>
    </message>
    <message>
        <source>Bind the meshes</source>
        <translation>Vincular las mallas</translation>
    </message>
    <message>
        <source>Meshes; none means all</source>
        <translation>Mallas; si no se indican, todas</translation>
    </message>
    <message>
        <source>There is no mesh to rig. Import a character first.</source>
        <translation>No hay ninguna malla para crear el rig. Primero importe un personaje.</translation>
    </message>
    <message>
        <source>The skeleton in “%1” lacks the template&apos;s limbs, so it was only stretched to the mesh. Check its joints.</source>
        <translation>Al esqueleto de «%1» le faltan las extremidades de la plantilla, así que solo se estiró hasta la malla. Revise sus huesos.</translation>
    </message>
    <message>
        <source>%1 Markers to start from: %2</source>
        <translation>%1 Marcadores de partida: %2</translation>
    </message>
    <message>
        <source>“%1” has no mesh.</source>
        <translation>«%1» no tiene malla.</translation>
    </message>
    <message>
        <source>There is no mesh to bind. Meshes that hang from a joint are bound only when they are named.</source>
        <translation>No hay ninguna malla que vincular. Las que cuelgan de un hueso solo se vinculan si se indican expresamente.</translation>
    </message>
    <message>
        <source>There are no joints to bind to. Add a skeleton first.</source>
        <translation>No hay huesos a los que vincular. Primero añada un esqueleto.</translation>
    </message>
    <message>
        <source>A mesh can follow at most %1 joints.</source>
        <translation>Una malla puede seguir a %1 huesos como máximo.</translation>
    </message>
    <message>
        <source>“%1” has pieces far from the body (%2). Each follows the nearest part of it.</source>
        <translation>«%1» tiene piezas alejadas del cuerpo (%2). Cada una sigue a la parte más cercana de este.</translation>
    </message>
    <message>
        <source>The mesh is too large to bind. Check the scales above it.</source>
        <translation>La malla es demasiado grande para vincularla. Revise las escalas de los nodos superiores.</translation>
    </message>
    <message>
        <source>Bind</source>
        <translation>Vincular</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Inverse distance</source>
        <translation>Distancia inversa</translation>
    </message>
    <message>
        <source>Nearest bone</source>
        <translation>Hueso cercano</translation>
    </message>
    <message>
        <source>Influences</source>
        <translation>Influencias</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potencia</translation>
    </message>
    <message>
        <source>Distance to</source>
        <translation>Distancia a</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Hueso</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Articulación</translation>
    </message>
    <message>
        <source>Meshes; none means all but props on joints</source>
        <translation>Mallas; si no se indican, todas menos los accesorios de los huesos</translation>
    </message>
    <message>
        <source>Joints; none means all</source>
        <translation>Huesos; si no se indican, todos</translation>
    </message>
    <message>
        <source>Add Clip</source>
        <translation>Añadir clip</translation>
    </message>
    <message>
        <source>Adds an empty clip after the others.</source>
        <translation>Añade un clip vacío después de los demás.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Change Clip</source>
        <translation>Cambiar clip</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>The name “%1” is taken, so “%2” was used.</source>
        <translation>El nombre «%1» ya existe, así que se usó «%2».</translation>
    </message>
    <message>
        <source>A clip cannot end before it starts.</source>
        <translation>Un clip no puede terminar antes de empezar.</translation>
    </message>
    <message>
        <source>Delete Clip</source>
        <translation>Eliminar clip</translation>
    </message>
    <message>
        <source>Deletes a clip with all its keys.</source>
        <translation>Elimina un clip con todas sus claves.</translation>
    </message>
    <message>
        <source>%1, in metres</source>
        <translation>%1, en metros</translation>
    </message>
    <message>
        <source>%1, in degrees</source>
        <translation>%1, en grados</translation>
    </message>
    <message>
        <source>%1, in seconds</source>
        <translation>%1, en segundos</translation>
    </message>
    <message>
        <source>%1, in frames a second</source>
        <translation>%1, en fotogramas por segundo</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3, not %4.</source>
        <translation>«%1» debe estar entre %2 y %3; no puede ser %4.</translation>
    </message>
    <message>
        <source>“%1” is not UTF-8 text.</source>
        <translation>«%1» no es texto UTF-8.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>number</source>
        <translation>número</translation>
    </message>
    <message>
        <source>whole number</source>
        <translation>número entero</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>list of [x, y, z]</source>
        <translation>lista de [x, y, z]</translation>
    </message>
    <message>
        <source>node name or id</source>
        <translation>nombre o id de nodo</translation>
    </message>
    <message>
        <source>list of node names or ids</source>
        <translation>lista de nombres o id de nodos</translation>
    </message>
    <message>
        <source>clip name or id</source>
        <translation>nombre o id de clip</translation>
    </message>
    <message>
        <source>channel, such as turn.x</source>
        <translation>canal, como turn.x</translation>
    </message>
    <message>
        <source>list of {node, time, channel}</source>
        <translation>lista de {node, time, channel}</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de estos: %1</translation>
    </message>
    <message>
        <source>“%1” cannot be %2. It takes: %3.</source>
        <translation>«%1» no puede ser %2. Admite: %3.</translation>
    </message>
    <message>
        <source>Size of one unit, for formats that state none</source>
        <translation>Tamaño de una unidad, para formatos que no la indican</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Eje vertical</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Mira hacia</translation>
    </message>
    <message>
        <source>Handedness</source>
        <translation>Lateralidad</translation>
    </message>
    <message>
        <source>Right-handed</source>
        <translation>Mano derecha</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Mano izquierda</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Adds a file to the project. If its joints have the names of ours, its clips or meshes join our skeleton.</source>
        <translation>Añade un archivo al proyecto. Si sus huesos se llaman como los del proyecto, sus clips o mallas se unen al esqueleto existente.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>What to take</source>
        <translation>Qué importar</translation>
    </message>
    <message>
        <source>Whatever fits</source>
        <translation>Lo que encaje</translation>
    </message>
    <message>
        <source>Everything, as a separate object</source>
        <translation>Todo, como objeto aparte</translation>
    </message>
    <message>
        <source>Only the clips</source>
        <translation>Solo los clips</translation>
    </message>
    <message>
        <source>No file was given.</source>
        <translation>No se indicó ningún archivo.</translation>
    </message>
    <message>
        <source>Orient Joints</source>
        <translation>Orientar huesos</translation>
    </message>
    <message>
        <source>Points each joint&apos;s Y axis at its child and sets its roll. Skins and clips look as they did.</source>
        <translation>Apunta el eje Y de cada hueso hacia su hijo y define su giro axial. Las pieles y los clips se ven igual que antes.</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Huesos</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Giro axial</translation>
    </message>
    <message>
        <source>Bend about X</source>
        <translation>Doblar sobre X</translation>
    </message>
    <message>
        <source>Z towards world +X</source>
        <translation>Z hacia +X del mundo</translation>
    </message>
    <message>
        <source>Z towards world −X</source>
        <translation>Z hacia −X del mundo</translation>
    </message>
    <message>
        <source>Z towards world +Y</source>
        <translation>Z hacia +Y del mundo</translation>
    </message>
    <message>
        <source>Z towards world −Y</source>
        <translation>Z hacia −Y del mundo</translation>
    </message>
    <message>
        <source>Z towards world +Z</source>
        <translation>Z hacia +Z del mundo</translation>
    </message>
    <message>
        <source>Z towards world −Z</source>
        <translation>Z hacia −Z del mundo</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Tal cual</translation>
    </message>
    <message>
        <source>Extra roll</source>
        <translation>Giro extra</translation>
    </message>
    <message>
        <source>Change Joint</source>
        <translation>Cambiar hueso</translation>
    </message>
    <message>
        <source>Sets the rotation order, keeping the motion, and whether joints take skin weight. Weight that is given up goes to the parent.</source>
        <translation>Define el orden de rotación, conservando el movimiento, y si los huesos reciben peso de piel. El peso cedido pasa al padre.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodos</translation>
    </message>
    <message>
        <source>Rotation order</source>
        <translation>Orden de rotación</translation>
    </message>
    <message>
        <source>Takes skin weight</source>
        <translation>Recibe peso de piel</translation>
    </message>
    <message>
        <source>Set Limits</source>
        <translation>Definir límites</translation>
    </message>
    <message>
        <source>Sets how far joints can be turned from rest by hand, about X, Y and Z.</source>
        <translation>Define cuánto se pueden girar a mano los huesos desde el reposo, sobre X, Y y Z.</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>Limitado</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>A lower limit is above its upper limit.</source>
        <translation>Un límite inferior es mayor que su límite superior.</translation>
    </message>
    <message>
        <source>Add Joint</source>
        <translation>Añadir hueso</translation>
    </message>
    <message>
        <source>Adds a joint at a place in the world.</source>
        <translation>Añade un hueso en un lugar del mundo.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Padre</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>Extruir</translation>
    </message>
    <message>
        <source>Insert Joint</source>
        <translation>Insertar hueso</translation>
    </message>
    <message>
        <source>Adds a joint between a joint and its parent.</source>
        <translation>Añade un hueso entre un hueso y su padre.</translation>
    </message>
    <message>
        <source>The joint that it goes before</source>
        <translation>El hueso al que precederá</translation>
    </message>
    <message>
        <source>Position; none is halfway</source>
        <translation>Posición; si no se indica, a medio camino</translation>
    </message>
    <message>
        <source>“%1” has no parent, so there is no bone to insert into.</source>
        <translation>«%1» no tiene padre, así que no hay ningún tramo en el que insertar.</translation>
    </message>
    <message>
        <source>Split Bones</source>
        <translation>Dividir huesos</translation>
    </message>
    <message>
        <source>Divides the bone from each joint to its main child into equal pieces.</source>
        <translation>Divide en partes iguales el tramo entre cada hueso y su hijo principal.</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Partes</translation>
    </message>
    <message>
        <source>“%1” has no child joint, so there is no bone to split.</source>
        <translation>«%1» no tiene ningún hueso hijo, así que no hay tramo que dividir.</translation>
    </message>
    <message>
        <source>Make Root</source>
        <translation>Hacer raíz</translation>
    </message>
    <message>
        <source>Makes a joint the root of its skeleton. Everything keeps its place and motion.</source>
        <translation>Convierte un hueso en la raíz de su esqueleto. Todo conserva su lugar y su movimiento.</translation>
    </message>
    <message>
        <source>The rotation of “%1” is now Euler curves, within %2° of its quaternion keys.</source>
        <translation>La rotación de «%1» usa ahora curvas Euler, a %2° como máximo de sus claves de cuaternión.</translation>
    </message>
    <message>
        <source>“%1” has no such key at %2 s.</source>
        <translation>«%1» no tiene esa clave en %2 s.</translation>
    </message>
    <message>
        <source>Set Key Value</source>
        <translation>Definir valor de clave</translation>
    </message>
    <message>
        <source>Adds or changes one key of one channel. Turns are in degrees.</source>
        <translation>Añade o cambia una clave de un canal. Los giros van en grados.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>“%1” has no morph target %2.</source>
        <translation>«%1» no tiene el morph %2.</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>Mover claves</translation>
    </message>
    <message>
        <source>Moves keys in time and value. A key that lands on another replaces it.</source>
        <translation>Mueve claves en tiempo y valor. Si una clave cae sobre otra, la reemplaza.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Claves</translation>
    </message>
    <message>
        <source>Later by</source>
        <translation>Retrasar</translation>
    </message>
    <message>
        <source>Higher by</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>Eliminar claves</translation>
    </message>
    <message>
        <source>Deletes keys from a clip.</source>
        <translation>Elimina claves de un clip.</translation>
    </message>
    <message>
        <source>Set Tangents</source>
        <translation>Definir tangentes</translation>
    </message>
    <message>
        <source>Shapes the curve at keys. Slopes are per second, and in degrees for turns.</source>
        <translation>Da forma a la curva en las claves. Las pendientes son por segundo, y en grados para los giros.</translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation>Tangentes</translation>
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
        <translation>Plana</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>Alineada</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Stepped</source>
        <translation>Escalonada</translation>
    </message>
    <message>
        <source>Slope into the key</source>
        <translation>Pendiente de entrada</translation>
    </message>
    <message>
        <source>Slope out of the key</source>
        <translation>Pendiente de salida</translation>
    </message>
    <message>
        <source>Slopes can be given only for aligned or broken tangents.</source>
        <translation>Solo se pueden indicar pendientes para tangentes alineadas o partidas.</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>Qué cambiar</translation>
    </message>
    <message>
        <source>Rest pose</source>
        <translation>Pose de reposo</translation>
    </message>
    <message>
        <source>Unkeyed pose</source>
        <translation>Pose sin claves</translation>
    </message>
    <message>
        <source>That would flatten “%1” to nothing.</source>
        <translation>Eso aplastaría «%1» por completo.</translation>
    </message>
    <message>
        <source>That would make “%1” too large.</source>
        <translation>Eso haría «%1» demasiado grande.</translation>
    </message>
    <message>
        <source>Transform Mesh</source>
        <translation>Transformar malla</translation>
    </message>
    <message>
        <source>Shears, scales, turns and moves a mesh&apos;s vertices, about its origin along the world&apos;s axes. A negative scale mirrors.</source>
        <translation>Cizalla, escala, gira y mueve los vértices de una malla respecto a su origen, según los ejes del mundo. Una escala negativa la refleja.</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Mallas</translation>
    </message>
    <message>
        <source>Move by</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Shear XY, XZ, YZ</source>
        <translation>Cizalla XY, XZ, YZ</translation>
    </message>
    <message>
        <source>Apply Transform</source>
        <translation>Aplicar transformación</translation>
    </message>
    <message>
        <source>Writes a mesh&apos;s rotation and scale into its vertices and clears them from its node. It looks the same.</source>
        <translation>Escribe la rotación y la escala de una malla en sus vértices y las quita de su nodo. Se ve igual.</translation>
    </message>
    <message>
        <source>Unbind</source>
        <translation>Desvincular</translation>
    </message>
    <message>
        <source>Removes meshes&apos; weights, leaving them where they are. Given a joint, they become rigid props on it.</source>
        <translation>Quita los pesos de las mallas, sin moverlas. Si se indica un hueso, pasan a ser accesorios rígidos de este.</translation>
    </message>
    <message>
        <source>Joint to attach them to</source>
        <translation>Hueso al que unirlas</translation>
    </message>
    <message>
        <source>Set Symmetry</source>
        <translation>Definir simetría</translation>
    </message>
    <message>
        <source>Sets the plane between left and right, and whether edits to the skeleton are repeated across it.</source>
        <translation>Define el plano entre izquierda y derecha, y si los cambios del esqueleto se repiten al otro lado.</translation>
    </message>
    <message>
        <source>Repeat edits on the other side</source>
        <translation>Repetir cambios en el otro lado</translation>
    </message>
    <message>
        <source>Axis from right to left</source>
        <translation>Eje de derecha a izquierda</translation>
    </message>
    <message>
        <source>Place of the plane</source>
        <translation>Posición del plano</translation>
    </message>
    <message>
        <source>Mirror to Other Side</source>
        <translation>Reflejar al otro lado</translation>
    </message>
    <message>
        <source>Mirrors joints and all under them across the symmetry plane, adding twins or moving those that exist.</source>
        <translation>Refleja en el plano de simetría los huesos y todo lo que cuelga de ellos, añadiendo gemelos o moviendo los que ya existen.</translation>
    </message>
    <message>
        <source>These joints lie on the symmetry plane, so they have no other side.</source>
        <translation>Estos huesos están en el plano de simetría, así que no tienen otro lado.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Un nombre no puede estar vacío.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Gives a node another name, with a number after it if that is taken.</source>
        <translation>Da otro nombre a un nodo, seguido de un número si ya existe.</translation>
    </message>
    <message>
        <source>Batch Rename</source>
        <translation>Renombrar en lote</translation>
    </message>
    <message>
        <source>Renames several nodes. In the pattern, * is the old name and ## counts from 01 down the tree.</source>
        <translation>Renombra varios nodos. En el patrón, * es el nombre anterior y ## cuenta desde 01 bajando por el árbol.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Reparent</source>
        <translation>Reemparentar</translation>
    </message>
    <message>
        <source>Puts nodes under another parent, leaving them where they are in the world.</source>
        <translation>Pone nodos bajo otro padre, sin moverlos de su lugar en el mundo.</translation>
    </message>
    <message>
        <source>New parent; none makes roots</source>
        <translation>Nuevo padre; si no se indica, quedan como raíces</translation>
    </message>
    <message>
        <source>Rekey bound or animated joints to move as they did</source>
        <translation>Rehacer las claves de los huesos vinculados o animados para que se muevan igual</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Deletes nodes. Their skin weights go to the parent, and children that stay keep their place and motion.</source>
        <translation>Elimina nodos. Sus pesos de piel pasan al padre, y los hijos que quedan conservan su lugar y su movimiento.</translation>
    </message>
    <message>
        <source>With children</source>
        <translation>Con los hijos</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Copies nodes and all under them, with their keys. A copied mesh is an instance that shares its data.</source>
        <translation>Copia nodos y todo lo que cuelga de ellos, con sus claves. Una malla copiada es una instancia que comparte sus datos.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Agrupar</translation>
    </message>
    <message>
        <source>Adds a group, and puts any given nodes under it.</source>
        <translation>Añade un grupo y pone en él los nodos indicados.</translation>
    </message>
    <message>
        <source>Add Socket</source>
        <translation>Añadir anclaje</translation>
    </message>
    <message>
        <source>Adds a named place on a joint for a game to attach things to.</source>
        <translation>Añade a un hueso un punto con nombre al que un juego puede unir objetos.</translation>
    </message>
    <message>
        <source>Paint Weights</source>
        <translation>Pintar pesos</translation>
    </message>
    <message>
        <source>Paints one joint&apos;s weights on the visible meshes, as they are posed.</source>
        <translation>Pinta los pesos de un hueso en las mallas visibles, con su pose actual.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Restar</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Suavizar</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Centres of the dabs</source>
        <translation>Centros de las pinceladas</translation>
    </message>
    <message>
        <source>“%1” is set to take no skin weight.</source>
        <translation>«%1» está configurado para no recibir peso de piel.</translation>
    </message>
    <message>
        <source>Set Key</source>
        <translation>Crear clave</translation>
    </message>
    <message>
        <source>Keys the unkeyed pose, and the given nodes as they stand.</source>
        <translation>Crea claves para la pose sin claves y para los nodos indicados, tal como están.</translation>
    </message>
    <message>
        <source>No node was given.</source>
        <translation>No se indicó ningún nodo.</translation>
    </message>
    <message>
        <source>Reset Pose</source>
        <translation>Restablecer pose</translation>
    </message>
    <message>
        <source>Puts nodes back to their rest pose, in the unkeyed pose or with keys.</source>
        <translation>Devuelve los nodos a su pose de reposo, en la pose sin claves o con claves.</translation>
    </message>
    <message>
        <source>Discard Unkeyed Pose</source>
        <translation>Descartar pose sin claves</translation>
    </message>
    <message>
        <source>Drops every change of pose that has not been keyed.</source>
        <translation>Descarta todos los cambios de pose que no tienen clave.</translation>
    </message>
    <message>
        <source>Set Morph</source>
        <translation>Definir morph</translation>
    </message>
    <message>
        <source>Sets how much of a morph target a mesh shows: at rest, or with a key in a clip.</source>
        <translation>Define en qué medida muestra una malla un morph: en reposo, o con una clave en un clip.</translation>
    </message>
    <message>
        <source>Morph target, counted from 0</source>
        <translation>Morph, contado desde 0</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>It is nested far deeper than any recipe.</source>
        <translation>Tiene muchos más niveles de anidamiento que cualquier receta.</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1</source>
        <translation>No es JSON válido: %1</translation>
    </message>
    <message>
        <source>A step must be an object with an “op” that names its operation.</source>
        <translation>Un paso debe ser un objeto con un «op» que nombre su operación.</translation>
    </message>
    <message>
        <source>“%1” has no parameter “%2”. “sinew-cli ops %1” lists them.</source>
        <translation>«%1» no tiene el parámetro «%2». «sinew-cli ops %1» los enumera.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Paso %1: %2</translation>
    </message>
    <message>
        <source>A recipe must be an object with a list of “steps”.</source>
        <translation>Una receta debe ser un objeto con una lista «steps».</translation>
    </message>
    <message>
        <source>Cannot read the recipe %1. %2</source>
        <translation>No se puede leer la receta %1. %2</translation>
    </message>
    <message>
        <source>There is no node named “%1”.</source>
        <translation>No hay ningún nodo llamado «%1».</translation>
    </message>
    <message>
        <source>Several nodes are named “%1”. Give the id instead.</source>
        <translation>Hay varios nodos llamados «%1». Indique el id.</translation>
    </message>
    <message>
        <source>No clip was given.</source>
        <translation>No se indicó ningún clip.</translation>
    </message>
    <message>
        <source>There is no clip named “%1”.</source>
        <translation>No hay ningún clip llamado «%1».</translation>
    </message>
    <message>
        <source>Several clips are named “%1”. Give the id instead.</source>
        <translation>Hay varios clips llamados «%1». Indique el id.</translation>
    </message>
    <message>
        <source>“%1” is not a joint.</source>
        <translation>«%1» no es un hueso.</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it in the scene tree first.</source>
        <translation>«%1» está bloqueado. Primero desbloquéelo en el árbol de la escena.</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>Añadir forma</translation>
    </message>
    <message>
        <source>Adds a box, sphere, cylinder or plane.</source>
        <translation>Añade una caja, una esfera, un cilindro o un plano.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Cilindro</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Add Tube</source>
        <translation>Añadir tubo</translation>
    </message>
    <message>
        <source>Sweeps a tube along a smooth curve through points, bound to a joint chain of its own.</source>
        <translation>Traza un tubo por una curva suave que pasa por unos puntos, vinculado a su propia cadena de huesos.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Punta</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Huesos</translation>
    </message>
    <message>
        <source>Parent of the chain</source>
        <translation>Padre de la cadena</translation>
    </message>
    <message>
        <source>Clips that moved the old skeleton (%1) have lost that motion. Those with no other were removed.</source>
        <translation>Los clips que movían el esqueleto anterior (%1) han perdido ese movimiento. Se quitaron los que no tenían otro.</translation>
    </message>
    <message>
        <source>The old skeleton (%1 joints) and its weights were replaced.</source>
        <translation>Se reemplazaron el esqueleto anterior (huesos: %1) y sus pesos.</translation>
    </message>
    <message>
        <source>“%1” is now named “%2”, since a joint needs its name.</source>
        <translation>«%1» se llama ahora «%2», ya que un hueso necesita su nombre.</translation>
    </message>
    <message>
        <source>“%1” was posed at rest, and is back in the shape in which it was modelled.</source>
        <translation>«%1» tenía una pose en reposo y ha vuelto a la forma con que se modeló.</translation>
    </message>
    <message>
        <source>Gives the whole scene a height, turns it to face +Z and stands it on the floor, with its skeleton and clips.</source>
        <translation>Da una altura a toda la escena, la gira para que mire hacia +Z y la apoya en el suelo, con su esqueleto y sus clips.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>It now faces</source>
        <translation>Ahora mira a</translation>
    </message>
    <message>
        <source>Centre on the origin</source>
        <translation>Centrar en el origen</translation>
    </message>
    <message>
        <source>There is nothing with a height to stand on the floor.</source>
        <translation>No hay nada con altura que apoyar en el suelo.</translation>
    </message>
    <message>
        <source>There is no operation named “%1”. “sinew-cli ops” lists them.</source>
        <translation>No hay ninguna operación llamada «%1». «sinew-cli ops» las enumera.</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformar</translation>
    </message>
    <message>
        <source>Moves, turns and scales nodes in the world, as the gizmos do.</source>
        <translation>Mueve, gira y escala nodos en el mundo, como los gizmos.</translation>
    </message>
    <message>
        <source>Axis to turn about</source>
        <translation>Eje de giro</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Scale along each node&apos;s own axes</source>
        <translation>Escala en los ejes propios de cada nodo</translation>
    </message>
    <message>
        <source>Pivot; none means each node itself</source>
        <translation>Pivote; si no se indica, cada nodo</translation>
    </message>
    <message>
        <source>Children follow in the rest pose</source>
        <translation>Los hijos lo siguen en la pose de reposo</translation>
    </message>
    <message>
        <source>The axis has no direction.</source>
        <translation>El eje no tiene dirección.</translation>
    </message>
    <message>
        <source>Set Transform</source>
        <translation>Definir transformación</translation>
    </message>
    <message>
        <source>Sets a node&apos;s rest transform in its parent&apos;s space, or its offset, turn and scale in a pose.</source>
        <translation>Define la transformación de reposo de un nodo en el espacio de su padre, o su desfase, giro y escala en una pose.</translation>
    </message>
    <message>
        <source>Hide or Show</source>
        <translation>Ocultar o mostrar</translation>
    </message>
    <message>
        <source>Hides or shows nodes and all under them in the editor. They are still exported.</source>
        <translation>Oculta o muestra en el editor los nodos y todo lo que cuelga de ellos. Se siguen exportando.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>Aislar</translation>
    </message>
    <message>
        <source>Hides every branch of the tree but these nodes&apos;. With no nodes, shows everything.</source>
        <translation>Oculta todas las ramas del árbol menos las de estos nodos. Sin nodos, lo muestra todo.</translation>
    </message>
    <message>
        <source>Lock or Unlock</source>
        <translation>Bloquear o desbloquear</translation>
    </message>
    <message>
        <source>Keeps nodes from being picked in the viewport, moved or deleted.</source>
        <translation>Impide que los nodos se seleccionen en la vista 3D, se muevan o se eliminen.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>The node “%1” leads to no root: a parent is missing, or the parents form a cycle.</source>
        <translation>El nodo «%1» no lleva a ninguna raíz: falta un padre o los padres forman un ciclo.</translation>
    </message>
    <message>
        <source>There is no node with the id %1.</source>
        <translation>No hay ningún nodo con el id %1.</translation>
    </message>
    <message>
        <source>“%1” is scaled to nothing, so it cannot move a mesh.</source>
        <translation>«%1» tiene escala cero, así que no puede mover una malla.</translation>
    </message>
    <message>
        <source>There is no clip with the id %1.</source>
        <translation>No hay ningún clip con el id %1.</translation>
    </message>
    <message>
        <source>BVH holds no scale. Joints keep their places, but their scaling was dropped.</source>
        <translation>BVH no guarda la escala. Los huesos conservan su lugar, pero su escala se descartó.</translation>
    </message>
    <message>
        <source>The joint “%1” was written as “%2”.</source>
        <translation>El hueso «%1» se escribió como «%2».</translation>
    </message>
    <message>
        <source>It is glTF version %1, and only version 2 is read. Export it again as glTF 2.0.</source>
        <translation>Es de la versión %1 de glTF, y solo se lee la versión 2. Vuelva a exportarlo como glTF 2.0.</translation>
    </message>
    <message>
        <source>A “%1” in it is missing or is not a whole number.</source>
        <translation>Le falta un valor «%1» o este no es un número entero.</translation>
    </message>
    <message>
        <source>It is a network address, and only local files are read.</source>
        <translation>Es una dirección de red, y solo se leen archivos locales.</translation>
    </message>
    <message>
        <source>There is no such file. Put it beside the model.</source>
        <translation>No existe ese archivo. Colóquelo junto al modelo.</translation>
    </message>
    <message>
        <source>“%1” has no joints, so it cannot be a template.</source>
        <translation>«%1» no tiene huesos, así que no puede ser una plantilla.</translation>
    </message>
    <message>
        <source>No visible mesh is bound. Bind first.</source>
        <translation>No hay ninguna malla visible vinculada. Primero vincule una.</translation>
    </message>
    <message>
        <source>Weights cannot be edited in a scene of more than %1 nodes.</source>
        <translation>No se pueden editar pesos en una escena de más de %1 nodos.</translation>
    </message>
    <message>
        <source>The weights of “%1” are locked.</source>
        <translation>Los pesos de «%1» están bloqueados.</translation>
    </message>
    <message>
        <source>The selected vertices of “%1” do not fit its mesh.</source>
        <translation>Los vértices seleccionados de «%1» no corresponden a su malla.</translation>
    </message>
    <message>
        <source>Joints to rebind, leaving the others&apos; shares; none means all</source>
        <translation>Huesos que revincular, sin cambiar la proporción de los demás; si no se indican, todos</translation>
    </message>
    <message>
        <source>list of numbers</source>
        <translation>lista de números</translation>
    </message>
    <message>
        <source>A seam opens when “%1” bends</source>
        <translation>Se abre una costura al doblar «%1»</translation>
    </message>
    <message>
        <source>Close the Seam</source>
        <translation>Cerrar la costura</translation>
    </message>
    <message>
        <source>“%1” moves skin far from its bone</source>
        <translation>«%1» mueve piel alejada de su hueso</translation>
    </message>
    <message>
        <source>Remove Its Weight There</source>
        <translation>Quitar ahí su peso</translation>
    </message>
    <message>
        <source>The skin stretches when “%1” bends</source>
        <translation>La piel se estira al doblar «%1»</translation>
    </message>
    <message>
        <source>Smooth Around the Joint</source>
        <translation>Suavizar en torno al hueso</translation>
    </message>
    <message>
        <source>The skin collapses when “%1” bends</source>
        <translation>La piel se colapsa al doblar «%1»</translation>
    </message>
    <message>
        <source>Weights locked</source>
        <translation>Pesos bloqueados</translation>
    </message>
    <message>
        <source>Own radius for inverse distance; 0 is none</source>
        <translation>Radio propio para la distancia inversa; 0 es ninguno</translation>
    </message>
    <message>
        <source>The mesh “%1” hung from what was deleted, and went with it.</source>
        <translation>La malla «%1» colgaba de lo eliminado y se eliminó también.</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation>Acentuar</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>Atenuación</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Dura</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Through the volume</source>
        <translation>Por el volumen</translation>
    </message>
    <message>
        <source>Along the surface</source>
        <translation>Por la superficie</translation>
    </message>
    <message>
        <source>Paint the other side too</source>
        <translation>Pintar también el otro lado</translation>
    </message>
    <message>
        <source>Pen pressure of each dab</source>
        <translation>Presión del lápiz en cada pincelada</translation>
    </message>
    <message>
        <source>Further bones for the inverse-distance brush</source>
        <translation>Más huesos para el pincel de distancia inversa</translation>
    </message>
    <message>
        <source>Range of Motion</source>
        <translation>Rango de movilidad</translation>
    </message>
    <message>
        <source>Adds a clip that bends every joint both ways about each axis, from the root outwards, to paint and check weights on.</source>
        <translation>Añade un clip que dobla cada hueso en ambos sentidos sobre cada eje, de la raíz hacia fuera, para pintar y revisar los pesos.</translation>
    </message>
    <message>
        <source>There is no joint to bend. Build a skeleton first.</source>
        <translation>No hay ningún hueso que doblar. Primero cree un esqueleto.</translation>
    </message>
    <message>
        <source>An outline needs three points that are not in a line.</source>
        <translation>Un contorno necesita tres puntos no alineados.</translation>
    </message>
    <message>
        <source>A piece is chosen by a point on it.</source>
        <translation>Una pieza se elige mediante uno de sus puntos.</translation>
    </message>
    <message>
        <source>Select Vertices</source>
        <translation>Seleccionar vértices</translation>
    </message>
    <message>
        <source>Chooses the vertices that binding and painting may change, on the near and far side alike. With none chosen, all may.</source>
        <translation>Elige los vértices que pueden cambiar al vincular y pintar, tanto delante como detrás. Si no se elige ninguno, pueden cambiar todos.</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Cuáles</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Inside an outline</source>
        <translation>Dentro de un contorno</translation>
    </message>
    <message>
        <source>A piece</source>
        <translation>Una pieza</translation>
    </message>
    <message>
        <source>Those that a joint moves</source>
        <translation>Los que mueve un hueso</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>Reducir</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>With those already selected</source>
        <translation>Con los ya seleccionados</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>The outline&apos;s corners, or a point on the piece</source>
        <translation>Las esquinas del contorno, o un punto de la pieza</translation>
    </message>
    <message>
        <source>Where the outline is seen from; none is straight on</source>
        <translation>Desde dónde se ve el contorno; si no se indica, de frente</translation>
    </message>
    <message>
        <source>Height and Facing</source>
        <translation>Altura y orientación</translation>
    </message>
    <message>
        <source>Several Edits</source>
        <translation>Varios cambios</translation>
    </message>
    <message>
        <source>The mesh to take weights from has no triangles.</source>
        <translation>La malla de la que se toman los pesos no tiene triángulos.</translation>
    </message>
    <message>
        <source>“%1” is not a bound mesh.</source>
        <translation>«%1» no es una malla vinculada.</translation>
    </message>
    <message>
        <source>The new “%1” has no morph target “%2”, so any keys on it are gone.</source>
        <translation>La nueva malla «%1» no tiene el morph «%2», así que se han perdido las claves que tuviera.</translation>
    </message>
    <message>
        <source>Transfer Weights</source>
        <translation>Transferir pesos</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Replace Mesh</source>
        <translation>Reemplazar malla</translation>
    </message>
    <message>
        <source>Puts a file&apos;s meshes in place of bound ones, paired by name, and carries the weights over. The skeleton and clips stay.</source>
        <translation>Pone las mallas de un archivo en lugar de las vinculadas, emparejadas por nombre, y les transfiere los pesos. El esqueleto y los clips se conservan.</translation>
    </message>
    <message>
        <source>Meshes; none means all that are bound</source>
        <translation>Mallas; si no se indican, todas las vinculadas</translation>
    </message>
    <message>
        <source>“%1” has no mesh to put in place of these.</source>
        <translation>«%1» no tiene ninguna malla que poner en lugar de estas.</translation>
    </message>
    <message>
        <source>“%1” is scaled to nothing.</source>
        <translation>«%1» tiene escala cero.</translation>
    </message>
    <message>
        <source>The file has no mesh named “%1”, so the old one was kept. Delete it if it is no longer wanted.</source>
        <translation>El archivo no tiene ninguna malla llamada «%1», así que se conservó la anterior. Elimínela si ya no la necesita.</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Gives one joint the same weight on every selected vertex, or on all.</source>
        <translation>Da a un hueso el mismo peso en cada vértice seleccionado, o en todos.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Set Weight</source>
        <translation>Definir peso</translation>
    </message>
    <message>
        <source>Sets one joint&apos;s weight on one vertex, and on those that share its place.</source>
        <translation>Define el peso de un hueso en un vértice y en los que ocupan su mismo lugar.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Malla</translation>
    </message>
    <message>
        <source>Vertex, counted from 0</source>
        <translation>Vértice, contado desde 0</translation>
    </message>
    <message>
        <source>“%1” has no bound vertex %2.</source>
        <translation>«%1» no tiene el vértice vinculado %2.</translation>
    </message>
    <message>
        <source>“%1” is hidden.</source>
        <translation>«%1» está oculto.</translation>
    </message>
    <message>
        <source>Smooth Weights</source>
        <translation>Suavizar pesos</translation>
    </message>
    <message>
        <source>Evens the weights of the selected vertices, or of all, with their neighbours&apos;.</source>
        <translation>Iguala los pesos de los vértices seleccionados, o de todos, con los de sus vecinos.</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Pasadas</translation>
    </message>
    <message>
        <source>Prune Weights</source>
        <translation>Depurar pesos</translation>
    </message>
    <message>
        <source>Removes small weights from the selected vertices, or from all.</source>
        <translation>Quita los pesos pequeños de los vértices seleccionados, o de todos.</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Menos de</translation>
    </message>
    <message>
        <source>Limit Influences</source>
        <translation>Limitar influencias</translation>
    </message>
    <message>
        <source>Keeps each vertex&apos;s heaviest joints. With no vertices selected, this becomes the meshes&apos; limit for painting too.</source>
        <translation>Conserva los huesos de más peso de cada vértice. Sin vértices seleccionados, pasa a ser también el límite de las mallas al pintar.</translation>
    </message>
    <message>
        <source>That would change the locked weights of “%1”.</source>
        <translation>Eso cambiaría los pesos bloqueados de «%1».</translation>
    </message>
    <message>
        <source>Mirror Weights</source>
        <translation>Reflejar pesos</translation>
    </message>
    <message>
        <source>Copies weights across the symmetry plane to the twin joints. Vertices with nothing opposite are left selected.</source>
        <translation>Copia los pesos a los huesos gemelos, al otro lado del plano de simetría. Los vértices sin nada enfrente quedan seleccionados.</translation>
    </message>
    <message>
        <source>The left side</source>
        <translation>El lado izquierdo</translation>
    </message>
    <message>
        <source>The right side</source>
        <translation>El lado derecho</translation>
    </message>
    <message>
        <source>Sides may differ by</source>
        <translation>Margen entre lados</translation>
    </message>
    <message>
        <source>Some vertices have nothing opposite them (%1). They were left as they were, and are now selected.</source>
        <translation>Algunos vértices no tienen nada enfrente (%1). Se dejaron como estaban y ahora están seleccionados.</translation>
    </message>
    <message>
        <source>Move Weights</source>
        <translation>Mover pesos</translation>
    </message>
    <message>
        <source>Hands one joint&apos;s weights to another, on the selected vertices or on all.</source>
        <translation>Pasa los pesos de un hueso a otro, en los vértices seleccionados o en todos.</translation>
    </message>
    <message>
        <source>It has version %1, and this Sinew reads only the number %2 there.</source>
        <translation>Tiene la versión %1, y este Sinew solo lee ahí el número %2.</translation>
    </message>
    <message>
        <source>An accessor has the unknown type “%1”.</source>
        <translation>Un accessor tiene el tipo desconocido «%1».</translation>
    </message>
    <message>
        <source>A buffer view has a stride of %1 bytes, which glTF does not allow.</source>
        <translation>Una vista de búfer tiene un paso de %1 bytes, que glTF no permite.</translation>
    </message>
    <message>
        <source>Root motion</source>
        <translation>Movimiento raíz</translation>
    </message>
    <message>
        <source>Name a humanoid&apos;s joints as the engine does</source>
        <translation>Nombrar los huesos de un humanoide como lo hace el motor</translation>
    </message>
    <message>
        <source>One file for each clip</source>
        <translation>Un archivo por clip</translation>
    </message>
    <message>
        <source>Play the file back and report its worst error</source>
        <translation>Reproducir el archivo e informar de su error máximo</translation>
    </message>
    <message>
        <source>False writes the model alone</source>
        <translation>Con false se escribe solo el modelo</translation>
    </message>
    <message>
        <source>For OBJ, the moment of the clip to write</source>
        <translation>Para OBJ, el instante del clip que se escribirá</translation>
    </message>
    <message>
        <source>Engine to check for; else the project&apos;s own</source>
        <translation>Motor para el que revisar; si no, el del proyecto</translation>
    </message>
    <message>
        <source>The folder to write every input into</source>
        <translation>La carpeta en la que escribir todos los archivos de entrada</translation>
    </message>
    <message>
        <source>The extension of the files in a folder; else the preset&apos;s own</source>
        <translation>La extensión de los archivos de una carpeta; si no, la del preajuste</translation>
    </message>
    <message>
        <source>Files to convert at once; 0 is one for each processor</source>
        <translation>Archivos que se convierten a la vez; 0 es uno por procesador</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made: %2.</source>
        <translation>No se puede crear la carpeta «%1»: %2.</translation>
    </message>
    <message>
        <source>%1 of %2 files were not converted.</source>
        <translation>Archivos sin convertir: %1 de %2.</translation>
    </message>
    <message>
        <source>“%1” has no export to repeat. Name the file to write.</source>
        <translation>«%1» no tiene ninguna exportación que repetir. Indique el archivo que se debe escribir.</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Solución: %1</translation>
    </message>
    <message>
        <source>Ready for %1.</source>
        <translation>Listo para %1.</translation>
    </message>
    <message>
        <source>The folder %1 holds no file that Sinew reads.</source>
        <translation>La carpeta %1 no contiene ningún archivo que Sinew pueda leer.</translation>
    </message>
    <message>
        <source>The route, in JSON</source>
        <translation>La ruta, en JSON</translation>
    </message>
    <message>
        <source>The files, or folders of files, to make the motion from</source>
        <translation>Los archivos, o carpetas de archivos, con los que crear el movimiento</translation>
    </message>
    <message>
        <source>The model to walk; else the takes&apos; own skeleton</source>
        <translation>El modelo que caminará; si no, el esqueleto de las tomas</translation>
    </message>
    <message>
        <source>%1 has no clips, so it cannot be a take.</source>
        <translation>%1 no tiene clips, así que no puede ser una toma.</translation>
    </message>
    <message>
        <source>Give the route with --path and the takes with --takes.</source>
        <translation>Indique la ruta con --path y las tomas con --takes.</translation>
    </message>
    <message>
        <source>These cells do not fit in the table from here. Add frames, or copy them with their names.</source>
        <translation>Estas celdas no caben en la tabla a partir de aquí. Añada fotogramas o cópielas con sus nombres.</translation>
    </message>
    <message>
        <source>Wrote %1 frames, from “%2” on.</source>
        <translation>Fotogramas escritos: %1, a partir de «%2».</translation>
    </message>
    <message>
        <source>The clip to draw; else the first</source>
        <translation>El clip que se dibujará; si no, el primero</translation>
    </message>
    <message>
        <source>A playblast needs one FILE to draw.</source>
        <translation>Un playblast necesita un FILE que dibujar.</translation>
    </message>
    <message>
        <source>There is no clip to draw.</source>
        <translation>No hay ningún clip que dibujar.</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>Ancho en píxeles</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>Alto en píxeles</translation>
    </message>
    <message>
        <source>Frame rate; none is the clip&apos;s</source>
        <translation>Frecuencia; si no se indica, la del clip</translation>
    </message>
    <message>
        <source>Show the skeleton</source>
        <translation>Mostrar el esqueleto</translation>
    </message>
    <message>
        <source>Show the floor</source>
        <translation>Mostrar el suelo</translation>
    </message>
    <message>
        <source>A playblast needs OpenGL 3.3, which this display does not offer.</source>
        <translation>Un playblast necesita OpenGL 3.3, que esta pantalla no ofrece.</translation>
    </message>
    <message>
        <source>The frame could not be drawn.</source>
        <translation>No se pudo dibujar el fotograma.</translation>
    </message>
    <message>
        <source>A curve repeats too often to be written out. Shorten the clip.</source>
        <translation>Una curva se repite demasiadas veces para poder escribirla. Acorte el clip.</translation>
    </message>
    <message>
        <source>The layer “%1” overrides “%2”. Key it in that layer, or mute the layer.</source>
        <translation>La capa «%1» sustituye a «%2». Cree la clave en esa capa o silénciela.</translation>
    </message>
    <message>
        <source>The layer “%1” does not act on “%2”: it is muted, has no weight or masks it out.</source>
        <translation>La capa «%1» no actúa sobre «%2»: está silenciada, no tiene peso o su máscara lo excluye.</translation>
    </message>
    <message>
        <source>The clip lasts %1 s, which is too short for a cycle of %2 s.</source>
        <translation>El clip dura %1 s, demasiado poco para un ciclo de %2 s.</translation>
    </message>
    <message>
        <source>%1 s at %2 frames a second is too much motion to work on at once. Trim it, or use a lower rate.</source>
        <translation>%1 s a %2 fotogramas por segundo es demasiado movimiento para procesarlo de una vez. Recórtelo o use una frecuencia menor.</translation>
    </message>
    <message>
        <source>Two joint maps are for the same skeleton.</source>
        <translation>Hay dos mapas de huesos para el mismo esqueleto.</translation>
    </message>
    <message>
        <source>A joint map refers to node %1, which does not exist.</source>
        <translation>Un mapa de huesos hace referencia al nodo %1, que no existe.</translation>
    </message>
    <message>
        <source>“%1” has no joints above it that could bend. Choose a hand, a foot or the end of a chain.</source>
        <translation>«%1» no tiene por encima huesos que puedan doblarse. Elija una mano, un pie o el extremo de una cadena.</translation>
    </message>
    <message>
        <source>A constraint is damaged, repeated, or names a node that is missing.</source>
        <translation>Una restricción está dañada, está repetida o nombra un nodo que falta.</translation>
    </message>
    <message>
        <source>The export settings have an impossible tolerance or frame rate.</source>
        <translation>Los ajustes de exportación tienen una tolerancia o una frecuencia de fotogramas imposibles.</translation>
    </message>
    <message>
        <source>The layer “%1” is muted, so merging would lose its keys. Unmute or delete it.</source>
        <translation>La capa «%1» está silenciada, así que al combinarla se perderían sus claves. Actívela o elimínela.</translation>
    </message>
    <message>
        <source>The motion library has no clips. Choose the takes to make motion from first.</source>
        <translation>La biblioteca de movimiento no tiene clips. Primero elija las tomas con las que crear movimiento.</translation>
    </message>
    <message>
        <source>The legs have no left and right twins, so the takes were not mirrored.</source>
        <translation>Las piernas no tienen gemelos izquierdo y derecho, así que las tomas no se reflejaron.</translation>
    </message>
    <message>
        <source>The imported skeleton has other axes or sizes than ours. Its motion was carried over from rest pose to rest pose, which is right only if the two are alike. Otherwise use Retarget Takes in the Motion workspace.</source>
        <translation>El esqueleto importado tiene otros ejes o tamaños que el del proyecto. Su movimiento se trasladó de una pose de reposo a la otra, lo que solo es correcto si ambas se parecen. Si no, use Retarget de tomas en el espacio Movimiento.</translation>
    </message>
    <message>
        <source>The imported project&apos;s IK, layers and physics were baked into its clips&apos; keys.</source>
        <translation>La IK, las capas y la física del proyecto importado se hornearon en las claves de sus clips.</translation>
    </message>
    <message>
        <source>The motion library&apos;s %1 is %2, and must be from %3 to %4.</source>
        <translation>El valor %1 de la biblioteca de movimiento es %2, y debe estar entre %3 y %4.</translation>
    </message>
    <message>
        <source>The motion library has a clip twice.</source>
        <translation>La biblioteca de movimiento tiene un clip repetido.</translation>
    </message>
    <message>
        <source>The motion library names a clip that the project lacks.</source>
        <translation>La biblioteca de movimiento nombra un clip que no está en el proyecto.</translation>
    </message>
    <message>
        <source>The physics of “%1” has a setting out of range.</source>
        <translation>La física de «%1» tiene un ajuste fuera de rango.</translation>
    </message>
    <message>
        <source>Gravity must be from %1 to %2.</source>
        <translation>La gravedad debe estar entre %1 y %2.</translation>
    </message>
    <message>
        <source>The physics refers to a node, a clip or a vertex that is not there.</source>
        <translation>La física hace referencia a un nodo, un clip o un vértice que no existe.</translation>
    </message>
    <message>
        <source>“%1” did not end as it began, first of all at “%2”. Its last keys now match its first.</source>
        <translation>«%1» no terminaba como empezaba (primer caso: «%2»). Ahora sus últimas claves coinciden con las primeras.</translation>
    </message>
    <message>
        <source>“%1” travels in “%2”, so each cycle goes on from where the last one ended.</source>
        <translation>«%1» avanza en «%2», así que cada ciclo continúa donde terminó el anterior.</translation>
    </message>
    <message>
        <source>“%1” loops, so the keys outside its range were removed.</source>
        <translation>«%1» es un bucle, así que se quitaron las claves que quedaban fuera de su rango.</translation>
    </message>
    <message>
        <source>The clip “%1” has damaged events, contacts or IK switches.</source>
        <translation>El clip «%1» tiene eventos, contactos o cambios de IK dañados.</translation>
    </message>
    <message>
        <source>The layer “%1” is damaged.</source>
        <translation>La capa «%1» está dañada.</translation>
    </message>
    <message>
        <source>The saved pose “%1” is damaged.</source>
        <translation>La pose guardada «%1» está dañada.</translation>
    </message>
    <message>
        <source>That would make a cycle, in which each follows the next: %1. Give one of them another parent or target.</source>
        <translation>Eso crearía un ciclo en el que cada uno sigue al siguiente: %1. Dé a uno de ellos otro padre u objetivo.</translation>
    </message>
    <message>
        <source>Names that %1 would alter or mix up were changed, %2 in all: “%3” is now “%4”.</source>
        <translation>Se cambiaron los nombres que %1 alteraría o confundiría, %2 en total: «%3» es ahora «%4».</translation>
    </message>
    <message>
        <source>It lacks some of its clips.</source>
        <translation>Le faltan algunos de sus clips.</translation>
    </message>
    <message>
        <source>baking layers, constraints or physics</source>
        <translation>el horneado de capas, restricciones o física</translation>
    </message>
    <message>
        <source>changing the skeleton or its root motion</source>
        <translation>el cambio del esqueleto o de su movimiento raíz</translation>
    </message>
    <message>
        <source>the engine&apos;s limit on influences</source>
        <translation>el límite de influencias del motor</translation>
    </message>
    <message>
        <source>fitting the curves to the format</source>
        <translation>el ajuste de las curvas al formato</translation>
    </message>
    <message>
        <source>keeping only whole frames</source>
        <translation>conservar solo fotogramas enteros</translation>
    </message>
    <message>
        <source>rounding</source>
        <translation>el redondeo</translation>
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
        <translation>Se escribió «%1»: %2, vértices %3, clips %4, claves %5 (%6 en el proyecto).</translation>
    </message>
    <message>
        <source>The worst error is %1 mm, at rest, from %2.</source>
        <translation>El error máximo es de %1 mm, en reposo, por %2.</translation>
    </message>
    <message>
        <source>The worst error is %1 mm, in “%2” at %3 s, from %4.</source>
        <translation>El error máximo es de %1 mm, en «%2» a los %3 s, por %4.</translation>
    </message>
    <message>
        <source>In a player that takes only four influences, such as three.js, it is %1 mm.</source>
        <translation>En un reproductor que solo admite cuatro influencias, como three.js, es de %1 mm.</translation>
    </message>
    <message>
        <source>Limit the weights in the project, so that you see and paint what the engine plays.</source>
        <translation>Limite los pesos en el proyecto para ver y pintar lo mismo que reproduce el motor.</translation>
    </message>
    <message>
        <source>Fit the curves instead of baking frames, or bake more of them.</source>
        <translation>Ajuste las curvas en vez de hornear fotogramas, u hornee más.</translation>
    </message>
    <message>
        <source>Keep the root motion as it is, or remove the skeleton&apos;s uneven scale first.</source>
        <translation>Deje el movimiento raíz tal cual, o quite antes la escala no uniforme del esqueleto.</translation>
    </message>
    <message>
        <source>Some tangents of this FBX 6 file are of an unknown kind, and were taken as automatic.</source>
        <translation>Algunas tangentes de este archivo FBX 6 son de un tipo desconocido y se tomaron como automáticas.</translation>
    </message>
    <message>
        <source>The textures that FBX 6 gives to the polygons of “%1” were left out.</source>
        <translation>Se omitieron las texturas que FBX 6 asigna a los polígonos de «%1».</translation>
    </message>
    <message>
        <source>A take has damaged keys.</source>
        <translation>Una toma tiene claves dañadas.</translation>
    </message>
    <message>
        <source>It would pass the 4 GiB that FBX 7.4 can hold. Export fewer clips to each file.</source>
        <translation>Superaría los 4 GiB que admite FBX 7.4. Exporte menos clips en cada archivo.</translation>
    </message>
    <message>
        <source>It is big-endian FBX, which Sinew does not read. Export it again.</source>
        <translation>Es un FBX big-endian, que Sinew no lee. Vuelva a exportarlo.</translation>
    </message>
    <message>
        <source>It is damaged or cut short at byte %1. Export or copy it again.</source>
        <translation>Está dañado o se interrumpe en el byte %1. Vuelva a exportarlo o copiarlo.</translation>
    </message>
    <message>
        <source>It is not an FBX file.</source>
        <translation>No es un archivo FBX.</translation>
    </message>
    <message>
        <source>It is cut short at line %1. Export or copy it again.</source>
        <translation>Se interrumpe en la línea %1. Vuelva a exportarlo o copiarlo.</translation>
    </message>
    <message>
        <source>Line %1 has “%2”, which does not belong there.</source>
        <translation>La línea %1 tiene «%2», que no debería estar ahí.</translation>
    </message>
    <message>
        <source>The list that ends on line %1 has %2 numbers, but says that it has %3.</source>
        <translation>La lista que termina en la línea %1 tiene %2 números, pero indica que tiene %3.</translation>
    </message>
    <message>
        <source>The geometric transform of “%1” flattens it and was ignored.</source>
        <translation>La transformación geométrica de «%1» lo aplana, por lo que se ignoró.</translation>
    </message>
    <message>
        <source>“%1” is %2 geometry, which was dropped. Convert it to polygons before exporting.</source>
        <translation>«%1» es geometría de tipo %2 y se descartó. Conviértala en polígonos antes de exportar.</translation>
    </message>
    <message>
        <source>The constraint “%1” was dropped. Bake it into keys before exporting.</source>
        <translation>Se descartó la restricción «%1». Hornéela en claves antes de exportar.</translation>
    </message>
    <message>
        <source>The vertex cache “%1” was dropped.</source>
        <translation>Se descartó la caché de vértices «%1».</translation>
    </message>
    <message>
        <source>It is binary FBX that was changed as if it were text. Export or copy it again.</source>
        <translation>Es un FBX binario que se modificó como si fuera texto. Vuelva a exportarlo o copiarlo.</translation>
    </message>
    <message>
        <source>It is FBX version %1, which is too old. Export it again as FBX 2011 or later.</source>
        <translation>Es de la versión %1 de FBX, demasiado antigua. Vuelva a exportarlo como FBX 2011 o posterior.</translation>
    </message>
    <message>
        <source>It is cut short: the list of connections is missing. Export or copy it again.</source>
        <translation>Está incompleto: falta la lista de conexiones. Vuelva a exportarlo o copiarlo.</translation>
    </message>
    <message>
        <source>A curve has %1 times and %2 values.</source>
        <translation>Una curva tiene %1 tiempos y %2 valores.</translation>
    </message>
    <message>
        <source>A skin has more than the limit of %1 joints.</source>
        <translation>Una piel supera el límite de %1 huesos.</translation>
    </message>
    <message>
        <source>“%1” has %2 skin deformers; only the first is kept.</source>
        <translation>«%1» tiene %2 deformadores de piel; solo se conserva el primero.</translation>
    </message>
    <message>
        <source>“%1” has weights for a bone that the file lacks; they were dropped.</source>
        <translation>«%1» tiene pesos para un hueso que no está en el archivo; se descartaron.</translation>
    </message>
    <message>
        <source>“%1” uses additive skinning; its weights were normalised.</source>
        <translation>«%1» usa una deformación de piel aditiva; sus pesos se normalizaron.</translation>
    </message>
    <message>
        <source>The rotation of the texture “%1” was ignored.</source>
        <translation>Se ignoró la rotación de la textura «%1».</translation>
    </message>
    <message>
        <source>The mesh “%1” has %2 polygons of fewer than three corners, which were dropped.</source>
        <translation>La malla «%1» tiene polígonos de menos de tres vértices (%2), que se descartaron.</translation>
    </message>
    <message>
        <source>The mesh “%1” has %2 tangled polygons, whose triangles may overlap.</source>
        <translation>La malla «%1» tiene polígonos enredados (%2), cuyos triángulos pueden superponerse.</translation>
    </message>
    <message>
        <source>The node “%1” is among its own ancestors, or under one that is.</source>
        <translation>El nodo «%1» está entre sus propios ancestros, o cuelga de uno que lo está.</translation>
    </message>
    <message>
        <source>The node “%1” has several parents; it is kept under the first.</source>
        <translation>El nodo «%1» tiene varios padres; se deja bajo el primero.</translation>
    </message>
    <message>
        <source>“%1” asks for quaternion interpolation; its Euler curves are played as they are.</source>
        <translation>«%1» pide interpolación de cuaterniones; sus curvas Euler se reproducen tal cual.</translation>
    </message>
    <message>
        <source>“%1” has scale inheritance that is only approximated under an unevenly scaled ancestor.</source>
        <translation>«%1» tiene una herencia de escala que solo se aproxima bajo un ancestro con escala no uniforme.</translation>
    </message>
    <message>
        <source>The take “%1” animates “%2”, which a clip cannot hold.</source>
        <translation>La toma «%1» anima «%2», algo que un clip no admite.</translation>
    </message>
    <message>
        <source>The events of “%1” are damaged and were dropped.</source>
        <translation>Los eventos de «%1» están dañados y se descartaron.</translation>
    </message>
    <message>
        <source>The file&apos;s unit makes no sense, so centimetres were taken.</source>
        <translation>La unidad del archivo no tiene sentido, así que se usaron centímetros.</translation>
    </message>
    <message>
        <source>The file&apos;s axes make no sense, so Y was taken as up.</source>
        <translation>Los ejes del archivo no tienen sentido, así que se tomó Y como eje vertical.</translation>
    </message>
    <message>
        <source>There is no mesh and no skeleton to export.</source>
        <translation>No hay ninguna malla ni esqueleto que exportar.</translation>
    </message>
    <message>
        <source>The texture “%1” was left out, since it is not a whole image.</source>
        <translation>Se omitió la textura «%1», ya que no es una imagen completa.</translation>
    </message>
    <message>
        <source>The texture “%1” is %2, which Unity and Unreal do not read from FBX.</source>
        <translation>La textura «%1» es %2, que Unity y Unreal no leen desde FBX.</translation>
    </message>
    <message>
        <source>FBX cannot mirror the texture “%1”, so it repeats.</source>
        <translation>FBX no puede reflejar la textura «%1», así que se repite.</translation>
    </message>
    <message>
        <source>The lines and points of “%1” were left out, since an FBX mesh holds only polygons.</source>
        <translation>Se omitieron las líneas y los puntos de «%1», ya que una malla FBX solo admite polígonos.</translation>
    </message>
    <message>
        <source>The clip “%1” is longer than FBX can hold.</source>
        <translation>El clip «%1» es más largo de lo que admite FBX.</translation>
    </message>
    <message>
        <source>This is not a copy of keys. Select some keys and copy them first.</source>
        <translation>Esto no es una copia de claves. Primero seleccione unas claves y cópielas.</translation>
    </message>
    <message>
        <source>It needs a “speed” from %1 to %2 metres a second.</source>
        <translation>Necesita un valor «speed» de entre %1 y %2 metros por segundo.</translation>
    </message>
    <message>
        <source>It needs “points”: a list of at least two places [x, z], in metres.</source>
        <translation>Necesita «points»: una lista de al menos dos lugares [x, z], en metros.</translation>
    </message>
    <message>
        <source>“smooth” must be true or false.</source>
        <translation>«smooth» debe ser true o false.</translation>
    </message>
    <message>
        <source>Point %1 is not two numbers [x, z].</source>
        <translation>El punto %1 no consta de dos números [x, z].</translation>
    </message>
    <message>
        <source>Cannot read the path %1. %2</source>
        <translation>No se puede leer la ruta %1. %2</translation>
    </message>
    <message>
        <source>It holds a number that is too large for OBJ.</source>
        <translation>Contiene un número demasiado grande para OBJ.</translation>
    </message>
    <message>
        <source>The image “%1” is damaged and was left out.</source>
        <translation>La imagen «%1» está dañada y se omitió.</translation>
    </message>
    <message>
        <source>OBJ holds only meshes, and there are none.</source>
        <translation>OBJ solo guarda mallas, y no hay ninguna.</translation>
    </message>
    <message>
        <source>“%1” could not be played back. %2</source>
        <translation>No se pudo reproducir «%1». %2</translation>
    </message>
    <message>
        <source>The Unity and Unreal presets need FBX. Name the file .fbx, or choose another preset.</source>
        <translation>Los preajustes de Unity y Unreal necesitan FBX. Dé al archivo la extensión .fbx o elija otro preajuste.</translation>
    </message>
    <message>
        <source>“%1” exceeds the tolerance of %2 mm. %3 %4</source>
        <translation>«%1» supera la tolerancia de %2 mm. %3 %4</translation>
    </message>
    <message>
        <source>There is no skeleton to move. Open or import a character first.</source>
        <translation>No hay ningún esqueleto que mover. Primero abra o importe un personaje.</translation>
    </message>
    <message>
        <source>No clip of the library has %1 s of motion without a glitch. Add longer takes.</source>
        <translation>Ningún clip de la biblioteca tiene %1 s de movimiento sin fallos. Añada tomas más largas.</translation>
    </message>
    <message>
        <source>With a library of this size, timed poses can span at most %1 s. Make the clip in parts.</source>
        <translation>Con una biblioteca de este tamaño, las poses con tiempo pueden abarcar %1 s como máximo. Cree el clip por partes.</translation>
    </message>
    <message>
        <source>The path would take %1 s, and a clip is made for at most %2 s. Shorten it, or raise its speed.</source>
        <translation>La ruta llevaría %1 s, y un clip generado dura %2 s como máximo. Acórtela o suba su velocidad.</translation>
    </message>
    <message>
        <source>The path needs at least two different points. Draw it on the floor first.</source>
        <translation>La ruta necesita al menos dos puntos distintos. Primero dibújela en el suelo.</translation>
    </message>
    <message>
        <source>Resample</source>
        <translation>Remuestrear</translation>
    </message>
    <message>
        <source>Smooth Motion</source>
        <translation>Suavizar movimiento</translation>
    </message>
    <message>
        <source>Takes the jitter out of the given joints, or of all, and keys them on every frame.</source>
        <translation>Quita el temblor de los huesos indicados, o de todos, y les crea claves en cada fotograma.</translation>
    </message>
    <message>
        <source>Width of the blur</source>
        <translation>Ancho del suavizado</translation>
    </message>
    <message>
        <source>Mend Glitches</source>
        <translation>Reparar fallos</translation>
    </message>
    <message>
        <source>Finds the frames on which joints jump as no body can, and bridges them.</source>
        <translation>Busca los fotogramas en que los huesos dan saltos imposibles para un cuerpo, y los interpola.</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>“%1” has no glitches.</source>
        <translation>«%1» no tiene fallos.</translation>
    </message>
    <message>
        <source>Mended frames %1 to %2, at “%3”.</source>
        <translation>Se repararon los fotogramas %1 a %2, en «%3».</translation>
    </message>
    <message>
        <source>Drop Calibration Frame</source>
        <translation>Quitar fotog. de calibración</translation>
    </message>
    <message>
        <source>Starts a clip a frame later if its first frame is a pose by itself, such as a T-pose.</source>
        <translation>Empieza el clip un fotograma más tarde si el primero es una pose aislada, como una pose en T.</translation>
    </message>
    <message>
        <source>“%1” does not begin with a calibration pose.</source>
        <translation>«%1» no empieza con una pose de calibración.</translation>
    </message>
    <message>
        <source>Reduce Keys</source>
        <translation>Reducir claves</translation>
    </message>
    <message>
        <source>Fits curves with few keys that keep every joint, and the skin, within a distance of where they were.</source>
        <translation>Ajusta curvas con pocas claves que mantienen cada hueso, y la piel, a cierta distancia como máximo de donde estaban.</translation>
    </message>
    <message>
        <source>Clips; all if none is given</source>
        <translation>Clips; si no se indican, todos</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Keep turns as cubic quaternion keys, as glTF does</source>
        <translation>Conservar los giros como claves de cuaterniones cúbicos, como glTF</translation>
    </message>
    <message>
        <source>There are no clips.</source>
        <translation>No hay clips.</translation>
    </message>
    <message>
        <source>Kept %1 of %2 keys (%3 percent). The largest error is %4 mm.</source>
        <translation>Claves conservadas: %1 de %2 (%3 por ciento). El error máximo es de %4 mm.</translation>
    </message>
    <message>
        <source>There is nothing that the clip could move.</source>
        <translation>No hay nada que el clip pueda mover.</translation>
    </message>
    <message>
        <source>What the layers and IK of “%1” played is now in its keys, so they were switched off.</source>
        <translation>Lo que reproducían las capas y la IK de «%1» está ahora en sus claves, así que se desactivaron.</translation>
    </message>
    <message>
        <source>The skeleton has no legs that Sinew can find.</source>
        <translation>Sinew no encuentra piernas en el esqueleto.</translation>
    </message>
    <message>
        <source>Detect Contacts</source>
        <translation>Detectar contactos</translation>
    </message>
    <message>
        <source>Finds when each foot is planted, in place of the clip&apos;s present contacts.</source>
        <translation>Detecta cuándo está apoyado cada pie y reemplaza los contactos actuales del clip.</translation>
    </message>
    <message>
        <source>No foot stands still in “%1”. For a walk on the spot, mark the contacts by hand.</source>
        <translation>Ningún pie se queda quieto en «%1». Si camina en el sitio, marque los contactos a mano.</translation>
    </message>
    <message>
        <source>Set Contact</source>
        <translation>Definir contacto</translation>
    </message>
    <message>
        <source>Marks a foot as planted or as free for a time. Lock Feet then holds it.</source>
        <translation>Marca un pie como apoyado o libre durante un tiempo. Después, Bloquear pies lo sujeta.</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Pie</translation>
    </message>
    <message>
        <source>Planted</source>
        <translation>Apoyado</translation>
    </message>
    <message>
        <source>Lock Feet</source>
        <translation>Bloquear pies</translation>
    </message>
    <message>
        <source>Holds each foot in place and on the floor during its contacts, which are detected if the clip has none.</source>
        <translation>Mantiene cada pie en su lugar y sobre el suelo durante sus contactos, que se detectan si el clip no tiene ninguno.</translation>
    </message>
    <message>
        <source>Make Loop</source>
        <translation>Crear bucle</translation>
    </message>
    <message>
        <source>Adds a looping clip: the best cycle of this one, straightened, with its seam closed and its feet held.</source>
        <translation>Añade un clip en bucle: el mejor ciclo de este, enderezado, con la costura cerrada y los pies sujetos.</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>En el sitio</translation>
    </message>
    <message>
        <source>Find the best cycle</source>
        <translation>Buscar el mejor ciclo</translation>
    </message>
    <message>
        <source>Shortest cycle</source>
        <translation>Ciclo más corto</translation>
    </message>
    <message>
        <source>Longest cycle</source>
        <translation>Ciclo más largo</translation>
    </message>
    <message>
        <source>Hold planted feet</source>
        <translation>Sujetar pies apoyados</translation>
    </message>
    <message>
        <source>“%1” has too few frames to make a loop of.</source>
        <translation>«%1» no tiene fotogramas suficientes para crear un bucle.</translation>
    </message>
    <message>
        <source>“%1” is frames %2 to %3, and travels %4 m a cycle.</source>
        <translation>«%1» abarca los fotogramas %2 a %3 y avanza %4 m por ciclo.</translation>
    </message>
    <message>
        <source>Join Clips</source>
        <translation>Unir clips</translation>
    </message>
    <message>
        <source>Adds a clip that plays one and fades into another, which is turned and moved to go on from it.</source>
        <translation>Añade un clip que reproduce uno y se funde con otro, que se gira y se mueve para continuarlo.</translation>
    </message>
    <message>
        <source>First clip</source>
        <translation>Primer clip</translation>
    </message>
    <message>
        <source>Second clip</source>
        <translation>Segundo clip</translation>
    </message>
    <message>
        <source>Cross-fade</source>
        <translation>Fundido</translation>
    </message>
    <message>
        <source>Most to cut from each for a better match</source>
        <translation>Recorte máximo de cada uno para que encajen mejor</translation>
    </message>
    <message>
        <source>“%1” began with a calibration pose, which was left out.</source>
        <translation>«%1» empezaba con una pose de calibración, que se omitió.</translation>
    </message>
    <message>
        <source>“%1” jumps near frame %2. If that is a fault of the capture, use Mend Glitches.</source>
        <translation>«%1» da un salto cerca del fotograma %2. Si es un defecto de la captura, use Reparar fallos.</translation>
    </message>
    <message>
        <source>%1 joints were given, and %2 to drive them. Give one for each.</source>
        <translation>Huesos indicados: %1; huesos que los controlan: %2. Indique uno para cada uno.</translation>
    </message>
    <message>
        <source>“%1” holds no motion.</source>
        <translation>«%1» no contiene movimiento.</translation>
    </message>
    <message>
        <source>The joint map names “%1”, and the take has no such joint.</source>
        <translation>El mapa de huesos nombra «%1», y la toma no tiene ese hueso.</translation>
    </message>
    <message>
        <source>The joint map “%1” cannot be used.</source>
        <translation>No se puede usar el mapa de huesos «%1».</translation>
    </message>
    <message>
        <source>It needs a member “joints” that gives a name for each joint of the character.</source>
        <translation>Necesita un miembro «joints» que indique un nombre para cada hueso del personaje.</translation>
    </message>
    <message>
        <source>Retarget</source>
        <translation>Retarget</translation>
    </message>
    <message>
        <source>Puts the motion in BVH, FBX or glTF files on the character, as new clips. Corrections to the joint map are remembered for takes with the same skeleton.</source>
        <translation>Aplica al personaje el movimiento de archivos BVH, FBX o glTF, como clips nuevos. Las correcciones del mapa de huesos se recuerdan para las tomas con el mismo esqueleto.</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Toma</translation>
    </message>
    <message>
        <source>Further takes</source>
        <translation>Más tomas</translation>
    </message>
    <message>
        <source>Only the takes&apos; clips of these names</source>
        <translation>Solo los clips de las tomas con estos nombres</translation>
    </message>
    <message>
        <source>Joint map</source>
        <translation>Mapa de huesos</translation>
    </message>
    <message>
        <source>Joints of the character to pair by hand</source>
        <translation>Huesos del personaje que se emparejan a mano</translation>
    </message>
    <message>
        <source>For each, the take&apos;s joint that drives it; empty for none</source>
        <translation>Para cada uno, el hueso de la toma que lo controla; vacío si no hay ninguno</translation>
    </message>
    <message>
        <source>Use the corrections that the project remembers</source>
        <translation>Usar las correcciones que recuerda el proyecto</translation>
    </message>
    <message>
        <source>Start where the character stands</source>
        <translation>Empezar donde está el personaje</translation>
    </message>
    <message>
        <source>“%1” cannot be retargeted.</source>
        <translation>No se puede hacer retarget de «%1».</translation>
    </message>
    <message>
        <source>The takes have no clip named “%1”.</source>
        <translation>Las tomas no tienen ningún clip llamado «%1».</translation>
    </message>
    <message>
        <source>Changes a clip&apos;s name, range, frame rate or looping. Its keys keep their times.</source>
        <translation>Cambia el nombre, el rango, la frecuencia de fotogramas o el bucle de un clip. Sus claves conservan sus tiempos.</translation>
    </message>
    <message>
        <source>Keep the end keys linked</source>
        <translation>Mantener enlazadas las claves extremas</translation>
    </message>
    <message>
        <source>The model is %1 m across, so its unit is probably wrong.</source>
        <translation>El modelo mide %1 m, así que es probable que su unidad sea incorrecta.</translation>
    </message>
    <message>
        <source>Scale by %1</source>
        <translation>Escalar por %1</translation>
    </message>
    <message>
        <source>The skeleton has %1 roots, such as “%2” and “%3”.</source>
        <translation>El esqueleto tiene %1 raíces, como «%2» y «%3».</translation>
    </message>
    <message>
        <source>Add a Root Joint</source>
        <translation>Añadir un hueso raíz</translation>
    </message>
    <message>
        <source>Remove the Scale</source>
        <translation>Quitar la escala</translation>
    </message>
    <message>
        <source>Joints from “%1” down are sheared or scaled unevenly, %2 in all.</source>
        <translation>Hay huesos con cizalla o escala no uniforme a partir de «%1», %2 en total.</translation>
    </message>
    <message>
        <source>Joints from “%1” down have a scale other than 1, %2 in all.</source>
        <translation>Hay huesos con una escala distinta de 1 a partir de «%1», %2 en total.</translation>
    </message>
    <message>
        <source>“%1” is unweighted, so it stays behind when the skeleton moves.</source>
        <translation>«%1» no tiene pesos, así que se queda atrás cuando el esqueleto se mueve.</translation>
    </message>
    <message>
        <source>Bind It</source>
        <translation>Vincularla</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” seem to be unweighted: they follow its first joint from afar.</source>
        <translation>«%2» tiene vértices que parecen carecer de pesos (%1): siguen de lejos a su primer hueso.</translation>
    </message>
    <message>
        <source>Bind Them</source>
        <translation>Vincularlos</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” have more than the %3 influences that the engine plays.</source>
        <translation>Vértices de «%2» con más de las %3 influencias que reproduce el motor: %1.</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” have more than the %3 influences that many players take.</source>
        <translation>Vértices de «%2» con más de las %3 influencias que admiten muchos reproductores: %1.</translation>
    </message>
    <message>
        <source>Limit to %1</source>
        <translation>Limitar a %1</translation>
    </message>
    <message>
        <source>These humanoid bones are missing: %1.</source>
        <translation>Faltan estos huesos de humanoide: %1.</translation>
    </message>
    <message>
        <source>The arms rest %1° from a T-pose. For a humanoid avatar, use Enforce T-Pose in Unity.</source>
        <translation>Los brazos reposan a %1° de una pose en T. Para un avatar humanoide, use Enforce T-Pose en Unity.</translation>
    </message>
    <message>
        <source>Move It to the Root</source>
        <translation>Pasarlo a la raíz</translation>
    </message>
    <message>
        <source>The loop “%1” jumps where it starts over, most of all at “%2”.</source>
        <translation>El bucle «%1» da un salto al volver a empezar, sobre todo en «%2».</translation>
    </message>
    <message>
        <source>Close the Loop</source>
        <translation>Cerrar el bucle</translation>
    </message>
    <message>
        <source>Fit the Curves</source>
        <translation>Ajustar las curvas</translation>
    </message>
    <message>
        <source>Add Root Joint</source>
        <translation>Añadir hueso raíz</translation>
    </message>
    <message>
        <source>Adds one joint above all the others, at the origin. Nothing moves.</source>
        <translation>Añade un hueso por encima de todos los demás, en el origen. Nada se mueve.</translation>
    </message>
    <message>
        <source>There are no joints. Add a skeleton first.</source>
        <translation>No hay huesos. Primero añada un esqueleto.</translation>
    </message>
    <message>
        <source>Remove Joint Scale</source>
        <translation>Quitar escala de huesos</translation>
    </message>
    <message>
        <source>Gives every joint a scale of 1 and no shear. The character keeps its size and its stride.</source>
        <translation>Deja todos los huesos con escala 1 y sin cizalla. El personaje conserva su tamaño y su zancada.</translation>
    </message>
    <message>
        <source>Bind Unweighted Vertices</source>
        <translation>Vincular vértices sin pesos</translation>
    </message>
    <message>
        <source>Binds the vertices that came without weights, and leaves all others as they are.</source>
        <translation>Vincula los vértices que llegaron sin pesos y deja los demás como están.</translation>
    </message>
    <message>
        <source>Every vertex of the bound meshes has weights.</source>
        <translation>Todos los vértices de las mallas vinculadas tienen pesos.</translation>
    </message>
    <message>
        <source>Close Loop</source>
        <translation>Cerrar bucle</translation>
    </message>
    <message>
        <source>Makes a clip loop, and spreads any difference between its ends over its whole length. A walk keeps its stride.</source>
        <translation>Convierte un clip en bucle y reparte por toda su duración la diferencia entre sus extremos. Una caminata conserva su zancada.</translation>
    </message>
    <message>
        <source>Any glTF player</source>
        <translation>Cualquier visor glTF</translation>
    </message>
    <message>
        <source>On the root bone</source>
        <translation>En el hueso raíz</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Quitado</translation>
    </message>
    <message>
        <source>Change Export Settings</source>
        <translation>Cambiar ajustes de exportación</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>How far the skin may stray; 0 goes by its size</source>
        <translation>Cuánto puede desviarse la piel; con 0, según su tamaño</translation>
    </message>
    <message>
        <source>Rate of baked keys; 0 fits the curves</source>
        <translation>Frecuencia de las claves horneadas; 0 ajusta las curvas</translation>
    </message>
    <message>
        <source>Clips to export</source>
        <translation>Clips para exportar</translation>
    </message>
    <message>
        <source>Clips to leave out</source>
        <translation>Clips que se omiten</translation>
    </message>
    <message>
        <source>The file to export to, from the project&apos;s folder</source>
        <translation>El archivo al que exportar, relativo a la carpeta del proyecto</translation>
    </message>
    <message>
        <source>%1, in metres a second</source>
        <translation>%1, en metros por segundo</translation>
    </message>
    <message>
        <source>%1, in kilograms</source>
        <translation>%1, en kilogramos</translation>
    </message>
    <message>
        <source>list of clip names or ids</source>
        <translation>lista de nombres o id de clips</translation>
    </message>
    <message>
        <source>list of texts</source>
        <translation>lista de textos</translation>
    </message>
    <message>
        <source>Only one node&apos;s keys can be pasted onto others, and these are from %1.</source>
        <translation>Solo se pueden pegar en otros nodos las claves de un único nodo, y estas son de %1.</translation>
    </message>
    <message>
        <source>Nodes that are not here got no keys: %1, first of all “%2”.</source>
        <translation>Los nodos que no están aquí no recibieron claves: %1, empezando por «%2».</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translation>Escalar claves</translation>
    </message>
    <message>
        <source>Stretches keys in time about a pivot, and in value about their middle.</source>
        <translation>Estira las claves en tiempo respecto a un pivote, y en valor respecto a su centro.</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Pivote</translation>
    </message>
    <message>
        <source>Times as long</source>
        <translation>Factor de tiempo</translation>
    </message>
    <message>
        <source>Times as high</source>
        <translation>Factor de valor</translation>
    </message>
    <message>
        <source>Put keys on whole frames</source>
        <translation>Poner las claves en fotogramas enteros</translation>
    </message>
    <message>
        <source>Keys cannot be scaled to no time at all.</source>
        <translation>Las claves no se pueden escalar a una duración nula.</translation>
    </message>
    <message>
        <source>Snap Keys to Frames</source>
        <translation>Ajustar claves a fotogramas</translation>
    </message>
    <message>
        <source>Puts each key on its nearest frame.</source>
        <translation>Pone cada clave en su fotograma más cercano.</translation>
    </message>
    <message>
        <source>Duplicate Keys</source>
        <translation>Duplicar claves</translation>
    </message>
    <message>
        <source>Repeats keys at another time, or on the other side.</source>
        <translation>Repite claves en otro instante o en el otro lado.</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>En reflejo</translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation>Pegar claves</translation>
    </message>
    <message>
        <source>Puts copied keys into a clip, in place of those that lie under them.</source>
        <translation>Pone en un clip las claves copiadas, en lugar de las que quedan debajo.</translation>
    </message>
    <message>
        <source>The keys, as the editor copies them</source>
        <translation>Las claves, tal como las copia el editor</translation>
    </message>
    <message>
        <source>Time of the first key</source>
        <translation>Tiempo de la primera clave</translation>
    </message>
    <message>
        <source>Other nodes to paste onto</source>
        <translation>Otros nodos en los que pegar</translation>
    </message>
    <message>
        <source>This is not a key table. Each row needs a node, a channel such as turn.x, and values.</source>
        <translation>Esto no es una tabla de claves. Cada fila necesita un nodo, un canal como turn.x y valores.</translation>
    </message>
    <message>
        <source>“%1” has a comma where other numbers have a point. Write it without separators for thousands.</source>
        <translation>«%1» tiene una coma donde otros números tienen un punto. Escríbalo sin separadores de miles.</translation>
    </message>
    <message>
        <source>“%1” has no frame number above it.</source>
        <translation>«%1» no tiene encima ningún número de fotograma.</translation>
    </message>
    <message>
        <source>Set Key Values</source>
        <translation>Definir valores de claves</translation>
    </message>
    <message>
        <source>Adds, changes and clears many keys at once. Turns are in degrees.</source>
        <translation>Añade, cambia y borra muchas claves a la vez. Los giros van en grados.</translation>
    </message>
    <message>
        <source>A value for each, or one for all</source>
        <translation>Un valor para cada una, o uno para todas</translation>
    </message>
    <message>
        <source>Keys to clear</source>
        <translation>Claves que se borran</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>«%1» no es un número entre %2 y %3.</translation>
    </message>
    <message>
        <source>There are %1 values for %2 keys.</source>
        <translation>El número de valores (%1) no corresponde al de claves (%2).</translation>
    </message>
    <message>
        <source>The key at %1 s needs a channel.</source>
        <translation>La clave en %1 s necesita un canal.</translation>
    </message>
    <message>
        <source>Paste Key Table</source>
        <translation>Pegar tabla de claves</translation>
    </message>
    <message>
        <source>Sets keys from a table: a row of frames, then rows of a node, a channel and values. A blank cell clears its key.</source>
        <translation>Crea claves a partir de una tabla: una fila de fotogramas y luego filas con un nodo, un canal y valores. Una celda vacía borra su clave.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La tabla</translation>
    </message>
    <message>
        <source>The table needs its row of frame numbers at the top.</source>
        <translation>La tabla necesita arriba su fila de números de fotograma.</translation>
    </message>
    <message>
        <source>Row %1 of the table: %2</source>
        <translation>Fila %1 de la tabla: %2</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Fijo</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Ciclo</translation>
    </message>
    <message>
        <source>Cycle onward</source>
        <translation>Ciclo con avance</translation>
    </message>
    <message>
        <source>Insert Keys</source>
        <translation>Insertar claves</translation>
    </message>
    <message>
        <source>Adds keys to curves without changing their shape.</source>
        <translation>Añade claves a las curvas sin cambiar su forma.</translation>
    </message>
    <message>
        <source>“%1” has no such curve to add a key to.</source>
        <translation>«%1» no tiene esa curva para añadirle una clave.</translation>
    </message>
    <message>
        <source>Ease Keys</source>
        <translation>Aplicar easing</translation>
    </message>
    <message>
        <source>Shapes the spans from the first given key of a curve to the last, or the one after a lone key.</source>
        <translation>Da forma a los tramos entre la primera y la última clave indicadas de una curva, o al que sigue a una clave suelta.</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>Easing</translation>
    </message>
    <message>
        <source>Slow start and stop</source>
        <translation>Inicio y final lentos</translation>
    </message>
    <message>
        <source>Slow start</source>
        <translation>Inicio lento</translation>
    </message>
    <message>
        <source>Slow stop</source>
        <translation>Final lento</translation>
    </message>
    <message>
        <source>Very slow start</source>
        <translation>Inicio muy lento</translation>
    </message>
    <message>
        <source>Very slow stop</source>
        <translation>Final muy lento</translation>
    </message>
    <message>
        <source>Anticipate</source>
        <translation>Anticipar</translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation>Sobrepasar</translation>
    </message>
    <message>
        <source>Set Extrapolation</source>
        <translation>Definir extrapolación</translation>
    </message>
    <message>
        <source>Sets what curves do before their first key and after their last.</source>
        <translation>Define lo que hacen las curvas antes de su primera clave y después de la última.</translation>
    </message>
    <message>
        <source>Keys whose curves to change</source>
        <translation>Claves cuyas curvas se cambian</translation>
    </message>
    <message>
        <source>Nodes whose curves to change</source>
        <translation>Nodos cuyas curvas se cambian</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>“%1” loops, so its curves cycle. Turn looping off first.</source>
        <translation>«%1» es un bucle, así que sus curvas son cíclicas. Primero desactive el bucle.</translation>
    </message>
    <message>
        <source>Euler Filter</source>
        <translation>Filtro Euler</translation>
    </message>
    <message>
        <source>Removes flips and needless whole turns from rotation curves. Each key keeps its pose.</source>
        <translation>Quita de las curvas de rotación los volteos y las vueltas completas innecesarias. Cada clave conserva su pose.</translation>
    </message>
    <message>
        <source>Nodes, or none for all</source>
        <translation>Nodos; si no se indican, todos</translation>
    </message>
    <message>
        <source>No rotation flips.</source>
        <translation>Ninguna rotación se voltea.</translation>
    </message>
    <message>
        <source>Rotations that no longer flip: %1.</source>
        <translation>Rotaciones que ya no se voltean: %1.</translation>
    </message>
    <message>
        <source>Set Rotation Form</source>
        <translation>Definir forma de rotación</translation>
    </message>
    <message>
        <source>Makes rotations Euler curves that play the same, or joins their poses by slerp.</source>
        <translation>Convierte las rotaciones en curvas Euler que se reproducen igual, o une sus poses por slerp.</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Euler curves</source>
        <translation>Curvas Euler</translation>
    </message>
    <message>
        <source>Slerp</source>
        <translation>Slerp</translation>
    </message>
    <message>
        <source>Between their keys, the rotations changed by up to %1°.</source>
        <translation>Entre sus claves, las rotaciones cambiaron hasta %1°.</translation>
    </message>
    <message>
        <source>Event, counted from 0</source>
        <translation>Evento, contado desde 0</translation>
    </message>
    <message>
        <source>“%1” has no event %2.</source>
        <translation>«%1» no tiene el evento %2.</translation>
    </message>
    <message>
        <source>Duplicate Clip</source>
        <translation>Duplicar clip</translation>
    </message>
    <message>
        <source>Adds a copy of a clip after the others.</source>
        <translation>Añade una copia de un clip después de los demás.</translation>
    </message>
    <message>
        <source>Trim Clip</source>
        <translation>Recortar clip</translation>
    </message>
    <message>
        <source>Removes all that lies outside a clip&apos;s range. The motion inside stays as it is.</source>
        <translation>Quita todo lo que queda fuera del rango de un clip. El movimiento de dentro no cambia.</translation>
    </message>
    <message>
        <source>New start</source>
        <translation>Nuevo inicio</translation>
    </message>
    <message>
        <source>New end</source>
        <translation>Nuevo fin</translation>
    </message>
    <message>
        <source>“%1” is no longer one cycle, so it no longer loops.</source>
        <translation>«%1» ya no es un ciclo completo, así que deja de ser un bucle.</translation>
    </message>
    <message>
        <source>Reverse Clip</source>
        <translation>Invertir clip</translation>
    </message>
    <message>
        <source>Mirror Clip</source>
        <translation>Reflejar clip</translation>
    </message>
    <message>
        <source>Swaps left and right in a clip, and in the names of its events.</source>
        <translation>Intercambia izquierda y derecha en un clip y en los nombres de sus eventos.</translation>
    </message>
    <message>
        <source>Retime Clip</source>
        <translation>Retemporizar clip</translation>
    </message>
    <message>
        <source>Stretches a clip to a new length or speed, or moves it to another first frame.</source>
        <translation>Estira un clip a otra duración o velocidad, o lo mueve a otro fotograma inicial.</translation>
    </message>
    <message>
        <source>Length in frames</source>
        <translation>Duración en fotogramas</translation>
    </message>
    <message>
        <source>Or times as fast</source>
        <translation>O factor de velocidad</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Primer fotograma</translation>
    </message>
    <message>
        <source>Give a length or a speed, not both.</source>
        <translation>Indique una duración o una velocidad, no ambas.</translation>
    </message>
    <message>
        <source>“%1” has no length to stretch.</source>
        <translation>«%1» no tiene duración que estirar.</translation>
    </message>
    <message>
        <source>Add Event</source>
        <translation>Añadir evento</translation>
    </message>
    <message>
        <source>Names a moment of a clip, such as a footstep, for a game to act on.</source>
        <translation>Da nombre a un instante de un clip, como una pisada, para que un juego reaccione a él.</translation>
    </message>
    <message>
        <source>Change Event</source>
        <translation>Cambiar evento</translation>
    </message>
    <message>
        <source>Delete Event</source>
        <translation>Eliminar evento</translation>
    </message>
    <message>
        <source>Deletes an event from a clip.</source>
        <translation>Elimina un evento de un clip.</translation>
    </message>
    <message>
        <source>Count the height in halves of each curve&apos;s range</source>
        <translation>Medir la altura en mitades del rango de cada curva</translation>
    </message>
    <message>
        <source>“%1” follows its skeleton. Make one of its joints the ball, or unbind it.</source>
        <translation>«%1» sigue a su esqueleto. Convierta en pelota uno de sus huesos, o desvincule la malla.</translation>
    </message>
    <message>
        <source>“%1” cannot hold “%2”: it is part of it, or is scaled to nothing.</source>
        <translation>«%1» no puede sostener «%2»: forma parte de él o tiene escala cero.</translation>
    </message>
    <message>
        <source>Set Ball</source>
        <translation>Definir pelota</translation>
    </message>
    <message>
        <source>Makes a node a ball, or changes it. It moves by itself in the clips that throw it.</source>
        <translation>Convierte un nodo en pelota, o la cambia. Se mueve por sí sola en los clips que la lanzan.</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Fútbol</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Madera</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>Bean bag</source>
        <translation>Saquito</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Bounciness</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Fricción</translation>
    </message>
    <message>
        <source>Rolling drag</source>
        <translation>Freno al rodar</translation>
    </message>
    <message>
        <source>Throw Ball</source>
        <translation>Lanzar pelota</translation>
    </message>
    <message>
        <source>Lets a node go as a ball at a time in a clip, or changes how. Until then it follows a hand, if it has one, or else its own animation.</source>
        <translation>Suelta un nodo como pelota en un instante de un clip, o cambia cómo se suelta. Hasta entonces sigue a una mano, si la tiene, o a su propia animación.</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Soltar en</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Add the hand&apos;s velocity</source>
        <translation>Sumar velocidad de la mano</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Sujeta por</translation>
    </message>
    <message>
        <source>Held by nothing</source>
        <translation>Sin sujetar</translation>
    </message>
    <message>
        <source>Add Ball</source>
        <translation>Añadir pelota</translation>
    </message>
    <message>
        <source>Adds a sphere that is a ball, and drops it or throws it from a hand.</source>
        <translation>Añade una esfera que actúa como pelota, y la deja caer o la lanza desde una mano.</translation>
    </message>
    <message>
        <source>Set Collider</source>
        <translation>Definir colisionador</translation>
    </message>
    <message>
        <source>Gives a node a sphere, capsule or plane that springs and balls cannot pass, or changes it. A new one is fitted to the node&apos;s mesh or skin.</source>
        <translation>Da a un nodo una esfera, una cápsula o un plano que los resortes y las pelotas no pueden atravesar, o lo cambia. Si es nuevo, se ajusta a la malla o la piel del nodo.</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Cápsula</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Fit Colliders</source>
        <translation>Ajustar colisiones</translation>
    </message>
    <message>
        <source>Fits a sphere or capsule to the skin of each joint, going by its weights. Without joints named, it fits the whole body but its springs and smallest parts.</source>
        <translation>Ajusta una esfera o una cápsula a la piel de cada hueso, según sus pesos. Si no se indican huesos, abarca todo el cuerpo menos los resortes y las partes más pequeñas.</translation>
    </message>
    <message>
        <source>There is no skin to fit colliders to. Bind a mesh first.</source>
        <translation>No hay piel a la que ajustar colisionadores. Primero vincule una malla.</translation>
    </message>
    <message>
        <source>Colliders fitted: %1.</source>
        <translation>Colisionadores ajustados: %1.</translation>
    </message>
    <message>
        <source>Add Ramp</source>
        <translation>Añadir rampa</translation>
    </message>
    <message>
        <source>Adds a sloping board that balls roll down.</source>
        <translation>Añade una tabla inclinada por la que ruedan las pelotas.</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>The bottom of a ramp cannot be straight under its top.</source>
        <translation>El extremo inferior de una rampa no puede estar justo debajo del superior.</translation>
    </message>
    <message>
        <source>“%1” has no surface to ripple.</source>
        <translation>«%1» no tiene superficie que ondular.</translation>
    </message>
    <message>
        <source>Set Ripples</source>
        <translation>Definir ondas</translation>
    </message>
    <message>
        <source>Lets pokes and impacts send waves over a mesh, or changes how they travel.</source>
        <translation>Permite que los toques y los impactos propaguen ondas por una malla, o cambia cómo avanzan.</translation>
    </message>
    <message>
        <source>Belly</source>
        <translation>Barriga</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>Gelatina</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandera</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortig.</translation>
    </message>
    <message>
        <source>Firmness</source>
        <translation>Firmeza</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>Impactos</translation>
    </message>
    <message>
        <source>Ripple everywhere</source>
        <translation>Ondular en todas partes</translation>
    </message>
    <message>
        <source>Paint Ripple Mask</source>
        <translation>Pintar máscara de ondas</translation>
    </message>
    <message>
        <source>Paints or erases where a mesh ripples. The first stroke that paints leaves the rest still.</source>
        <translation>Pinta o borra las zonas donde ondula una malla. El primer trazo que pinta deja quieto el resto.</translation>
    </message>
    <message>
        <source>Dabs</source>
        <translation>Pinceladas</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Poke</source>
        <translation>Tocar</translation>
    </message>
    <message>
        <source>Dents a mesh at a time in a clip, which makes it ripple.</source>
        <translation>Hunde una malla en un instante de un clip, lo que la hace ondular.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profund.</translation>
    </message>
    <message>
        <source>The poke is outside the ripple mask of “%1”.</source>
        <translation>El toque queda fuera de la máscara de ondas de «%1».</translation>
    </message>
    <message>
        <source>Change Poke</source>
        <translation>Cambiar toque</translation>
    </message>
    <message>
        <source>Changes or removes one of a mesh&apos;s pokes in a clip, counted from 0 in order of time.</source>
        <translation>Cambia o quita uno de los toques de una malla en un clip, contados desde 0 en orden cronológico.</translation>
    </message>
    <message>
        <source>“%1” has no poke %2 in “%3”.</source>
        <translation>«%1» no tiene el toque %2 en «%3».</translation>
    </message>
    <message>
        <source>Set World</source>
        <translation>Definir mundo</translation>
    </message>
    <message>
        <source>Sets gravity, in metres a second squared, the floor, and how balls are stepped.</source>
        <translation>Define la gravedad, en metros por segundo al cuadrado, el suelo y cómo se integra el movimiento de las pelotas.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Solid floor</source>
        <translation>Suelo sólido</translation>
    </message>
    <message>
        <source>Stepping</source>
        <translation>Integración</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>Euler semiimplícito</translation>
    </message>
    <message>
        <source>Forward Euler</source>
        <translation>Euler explícito</translation>
    </message>
    <message>
        <source>Simulate Clip</source>
        <translation>Simular clip</translation>
    </message>
    <message>
        <source>Turns physics on or off in one clip. Baking turns it off.</source>
        <translation>Activa o desactiva la física en un clip. Al hornear se desactiva.</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulado</translation>
    </message>
    <message>
        <source>Remove Physics</source>
        <translation>Quitar física</translation>
    </message>
    <message>
        <source>Takes one kind of physics from nodes. A throw is taken from one clip.</source>
        <translation>Quita a los nodos un tipo de física. Un lanzamiento se quita de un solo clip.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Resorte</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>Colisionador</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Pelota</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Lanzamiento</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>Ondas</translation>
    </message>
    <message>
        <source>Bake Physics</source>
        <translation>Hornear física</translation>
    </message>
    <message>
        <source>Turns a clip&apos;s springs and balls into keys and its ripples into morph targets, reports the error, and stops simulating the clip. The usual tolerance is 1 mm in 2 m of model.</source>
        <translation>Convierte los resortes y las pelotas de un clip en claves y sus ondas en morphs, informa del error y deja de simular el clip. La tolerancia habitual es de 1 mm por cada 2 m de modelo.</translation>
    </message>
    <message>
        <source>Nothing is simulated in “%1”.</source>
        <translation>No se simula nada en «%1».</translation>
    </message>
    <message>
        <source>“%1” no longer loops, since a ball does not end where it began.</source>
        <translation>«%1» deja de ser un bucle, ya que una pelota no termina donde empezó.</translation>
    </message>
    <message>
        <source>Baked “%1” to within %2 mm. New morph targets: %3.</source>
        <translation>Se horneó «%1» con un error máximo de %2 mm. Morphs nuevos: %3.</translation>
    </message>
    <message>
        <source>Baked “%1” to within %2 mm.</source>
        <translation>Se horneó «%1» con un error máximo de %2 mm.</translation>
    </message>
    <message>
        <source>The bake strays further than the tolerance of %1 mm. A constraint may still act on a simulated joint, or the clip may scale a rippling mesh.</source>
        <translation>El horneado se desvía más que la tolerancia de %1 mm. Puede que una restricción siga actuando sobre un hueso simulado, o que el clip escale una malla con ondas.</translation>
    </message>
    <message>
        <source>Set Spring</source>
        <translation>Definir resorte</translation>
    </message>
    <message>
        <source>Makes joints swing after their animation in every clip, or changes how they do.</source>
        <translation>Hace que los huesos oscilen tras su animación en todos los clips, o cambia cómo lo hacen.</translation>
    </message>
    <message>
        <source>With the joints under them</source>
        <translation>Con los huesos que cuelgan de ellos</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>Ear</source>
        <translation>Oreja</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>Pelo</translation>
    </message>
    <message>
        <source>Cape</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Antenna</source>
        <translation>Antena</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Rigidez</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Viento</translation>
    </message>
    <message>
        <source>Angle limit</source>
        <translation>Ángulo límite</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>“%1” cannot follow itself.</source>
        <translation>«%1» no puede seguirse a sí mismo.</translation>
    </message>
    <message>
        <source>“%1” has no such constraint.</source>
        <translation>«%1» no tiene esa restricción.</translation>
    </message>
    <message>
        <source>Add Aim</source>
        <translation>Añadir apuntado</translation>
    </message>
    <message>
        <source>Makes a node point at another, or at a new control in front of it.</source>
        <translation>Hace que un nodo apunte a otro, o a un control nuevo situado delante de él.</translation>
    </message>
    <message>
        <source>Target; none adds a control</source>
        <translation>Objetivo; si no se indica, se añade un control</translation>
    </message>
    <message>
        <source>The node&apos;s own axis that points</source>
        <translation>El eje propio del nodo que apunta</translation>
    </message>
    <message>
        <source>Share Rotation</source>
        <translation>Repartir rotación</translation>
    </message>
    <message>
        <source>Makes a joint, such as a twist bone, turn by a part of another&apos;s turn.</source>
        <translation>Hace que un hueso, por ejemplo uno de torsión, gire una parte de lo que gira otro.</translation>
    </message>
    <message>
        <source>The joint that it follows</source>
        <translation>El hueso al que sigue</translation>
    </message>
    <message>
        <source>Share; below 0 turns against it</source>
        <translation>Reparto; por debajo de 0 gira al contrario</translation>
    </message>
    <message>
        <source>Only the twist about the bone</source>
        <translation>Solo la torsión sobre el hueso</translation>
    </message>
    <message>
        <source>Switch Parent</source>
        <translation>Cambiar de padre</translation>
    </message>
    <message>
        <source>From a time on, makes a node follow another node or the world, without a jump.</source>
        <translation>A partir de un instante, hace que un nodo siga a otro o al mundo, sin saltos.</translation>
    </message>
    <message>
        <source>What it follows; none is the world</source>
        <translation>A qué sigue; si no se indica, al mundo</translation>
    </message>
    <message>
        <source>Key Constraint</source>
        <translation>Crear clave de restricción</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>IK blend</source>
        <translation>Mezcla IK</translation>
    </message>
    <message>
        <source>Foot roll</source>
        <translation>Balanceo pie</translation>
    </message>
    <message>
        <source>Aim weight</source>
        <translation>Peso apuntado</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>Remove Constraint</source>
        <translation>Quitar restricción</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Apuntado</translation>
    </message>
    <message>
        <source>Other parents</source>
        <translation>Otros padres</translation>
    </message>
    <message>
        <source>“%1” is no part of an IK chain.</source>
        <translation>«%1» no forma parte de una cadena IK.</translation>
    </message>
    <message>
        <source>“%1” is already in the IK chain of “%2”.</source>
        <translation>«%1» ya está en la cadena IK de «%2».</translation>
    </message>
    <message>
        <source>Add IK</source>
        <translation>Añadir IK</translation>
    </message>
    <message>
        <source>Gives a hand or a foot a target and a pole, with a foot roll for a leg; or the end of any other chain a target.</source>
        <translation>Da a una mano o un pie un objetivo y un polo, con balanceo del pie si es una pierna; o un objetivo al extremo de cualquier otra cadena.</translation>
    </message>
    <message>
        <source>Hands, feet or other ends</source>
        <translation>Manos, pies u otros extremos</translation>
    </message>
    <message>
        <source>Joints that bend; 0 finds the limb</source>
        <translation>Huesos que se doblan; 0 detecta la extremidad</translation>
    </message>
    <message>
        <source>Clip to turn it on in, keeping the motion</source>
        <translation>Clip en el que activarla, conservando el movimiento</translation>
    </message>
    <message>
        <source>Change IK</source>
        <translation>Cambiar IK</translation>
    </message>
    <message>
        <source>Changes how an IK chain is solved.</source>
        <translation>Cambia cómo se resuelve una cadena IK.</translation>
    </message>
    <message>
        <source>A control or joint of the chain</source>
        <translation>Un control o hueso de la cadena</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solver</translation>
    </message>
    <message>
        <source>Two bones</source>
        <translation>Dos huesos</translation>
    </message>
    <message>
        <source>Damped least squares</source>
        <translation>Mín. cuadrados amortiguados</translation>
    </message>
    <message>
        <source>Jacobian transpose</source>
        <translation>Jacobiana transpuesta</translation>
    </message>
    <message>
        <source>The end turns with the target</source>
        <translation>El extremo gira con el objetivo</translation>
    </message>
    <message>
        <source>Share of the reach that is eased into</source>
        <translation>Parte del alcance que se suaviza</translation>
    </message>
    <message>
        <source>The chain of “%1” does not have two bones.</source>
        <translation>La cadena de «%1» no tiene dos huesos.</translation>
    </message>
    <message>
        <source>Switch IK and FK</source>
        <translation>Alternar IK y FK</translation>
    </message>
    <message>
        <source>Keys a limb over to IK or to FK at a time, with its controls and joints matched so that nothing moves.</source>
        <translation>Pasa con claves una extremidad a IK o a FK en un instante, igualando sus controles y huesos para que nada se mueva.</translation>
    </message>
    <message>
        <source>To IK rather than to FK</source>
        <translation>A IK en vez de a FK</translation>
    </message>
    <message>
        <source>Remove IK</source>
        <translation>Quitar IK</translation>
    </message>
    <message>
        <source>Deletes a chain&apos;s controls, after baking what they do into the joints&apos; own keys.</source>
        <translation>Elimina los controles de una cadena, tras hornear su efecto en las claves propias de los huesos.</translation>
    </message>
    <message>
        <source>Bake the motion into the joints</source>
        <translation>Hornear el movimiento en los huesos</translation>
    </message>
    <message>
        <source>“%1” is a clip, not a layer. Name a layer as Clip/Layer.</source>
        <translation>«%1» es un clip, no una capa. Indique las capas como Clip/Capa.</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Aditiva</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Sustitutiva</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>Añadir capa</translation>
    </message>
    <message>
        <source>Adds an empty layer on top of a clip, for keys that correct or replace its motion.</source>
        <translation>Añade una capa vacía sobre un clip, para claves que corrijan o reemplacen su movimiento.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Change Layer</source>
        <translation>Cambiar capa</translation>
    </message>
    <message>
        <source>Changes a layer&apos;s name, mode, weight or place, or mutes it.</source>
        <translation>Cambia el nombre, el modo, el peso o la posición de una capa, o la silencia.</translation>
    </message>
    <message>
        <source>Layer, as Clip/Layer</source>
        <translation>Capa, como Clip/Capa</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Silenciada</translation>
    </message>
    <message>
        <source>Places to move up</source>
        <translation>Posiciones que sube</translation>
    </message>
    <message>
        <source>Mask Layer</source>
        <translation>Enmascarar capa</translation>
    </message>
    <message>
        <source>Lets a layer act only on the given nodes or, for none, on all.</source>
        <translation>Hace que una capa actúe solo sobre los nodos indicados o, si no se indican, sobre todos.</translation>
    </message>
    <message>
        <source>Merge Layer Down</source>
        <translation>Combinar capa hacia abajo</translation>
    </message>
    <message>
        <source>Merges a layer into the one under it, or into the clip&apos;s own keys, keeping the motion.</source>
        <translation>Combina una capa con la de debajo, o con las claves propias del clip, conservando el movimiento.</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>Eliminar capa</translation>
    </message>
    <message>
        <source>Deletes a layer with its keys.</source>
        <translation>Elimina una capa con sus claves.</translation>
    </message>
    <message>
        <source>IK holds “%1”. Move its target or pole, or switch the limb to FK.</source>
        <translation>La IK controla «%1». Mueva su objetivo o su polo, o cambie la extremidad a FK.</translation>
    </message>
    <message>
        <source>This changes a pose or keys, not the rest pose.</source>
        <translation>Esto cambia una pose o claves, no la pose de reposo.</translation>
    </message>
    <message>
        <source>There is no saved pose named “%1”.</source>
        <translation>No hay ninguna pose guardada llamada «%1».</translation>
    </message>
    <message>
        <source>Paste Pose</source>
        <translation>Pegar pose</translation>
    </message>
    <message>
        <source>Gives nodes, or their twins on the other side, these offsets, turns and scales.</source>
        <translation>Da a los nodos, o a sus gemelos del otro lado, estos desfases, giros y escalas.</translation>
    </message>
    <message>
        <source>Each node&apos;s offset</source>
        <translation>Desfase de cada nodo</translation>
    </message>
    <message>
        <source>Each node&apos;s turn, in the order XYZ</source>
        <translation>Giro de cada nodo, en el orden XYZ</translation>
    </message>
    <message>
        <source>Each node&apos;s scale</source>
        <translation>Escala de cada nodo</translation>
    </message>
    <message>
        <source>Each node&apos;s foot roll</source>
        <translation>Balanceo del pie de cada nodo</translation>
    </message>
    <message>
        <source>Save Pose</source>
        <translation>Guardar pose</translation>
    </message>
    <message>
        <source>Adds the pose of the given nodes, or of every joint and control, to the pose library.</source>
        <translation>Añade a la biblioteca de poses la pose de los nodos indicados, o la de todos los huesos y controles.</translation>
    </message>
    <message>
        <source>There is no joint to save the pose of.</source>
        <translation>No hay ningún hueso cuya pose guardar.</translation>
    </message>
    <message>
        <source>Apply Pose</source>
        <translation>Aplicar pose</translation>
    </message>
    <message>
        <source>Blends a pose from the library into the present one.</source>
        <translation>Mezcla una pose de la biblioteca con la actual.</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mezcla</translation>
    </message>
    <message>
        <source>Only these nodes</source>
        <translation>Solo estos nodos</translation>
    </message>
    <message>
        <source>Rename Pose</source>
        <translation>Renombrar pose</translation>
    </message>
    <message>
        <source>Renames a pose in the library.</source>
        <translation>Renombra una pose de la biblioteca.</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nuevo nombre</translation>
    </message>
    <message>
        <source>Delete Pose</source>
        <translation>Eliminar pose</translation>
    </message>
    <message>
        <source>Removes a pose from the library.</source>
        <translation>Quita una pose de la biblioteca.</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Pose intermedia</translation>
    </message>
    <message>
        <source>Poses each node a share of the way from its previous key to its next.</source>
        <translation>Coloca cada nodo a una fracción del camino entre su clave anterior y la siguiente.</translation>
    </message>
    <message>
        <source>A breakdown needs a key before this frame and a key after it.</source>
        <translation>Una pose intermedia necesita una clave antes de este fotograma y otra después.</translation>
    </message>
    <message>
        <source>Drag Joint</source>
        <translation>Arrastrar hueso</translation>
    </message>
    <message>
        <source>Bends the joints above each node, within their limits, to bring it to a place in the world.</source>
        <translation>Dobla los huesos por encima de cada nodo, dentro de sus límites, para llevarlo a un lugar del mundo.</translation>
    </message>
    <message>
        <source>Where each goes</source>
        <translation>Adónde va cada uno</translation>
    </message>
    <message>
        <source>Joints that bend; 0 goes up to the branch</source>
        <translation>Huesos que se doblan; 0 llega hasta la ramificación</translation>
    </message>
    <message>
        <source>Keep each node&apos;s orientation</source>
        <translation>Conservar la orientación de cada nodo</translation>
    </message>
    <message>
        <source>Give one position for each node, and each node once.</source>
        <translation>Indique una posición para cada nodo, y cada nodo una sola vez.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Makes joints, such as feet, stay where they are while the body is posed: their limbs bend instead.</source>
        <translation>Hace que unos huesos, como los pies, se queden donde están al posar el cuerpo: lo que se dobla son sus extremidades.</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fijado</translation>
    </message>
    <message>
        <source>A key there would not show: its layer is muted or masked, or another overrides it.</source>
        <translation>Una clave ahí no se vería: su capa está silenciada o enmascarada, u otra la sustituye.</translation>
    </message>
    <message>
        <source>“%1” is a layer, and this needs a whole clip.</source>
        <translation>«%1» es una capa, y esto necesita un clip completo.</translation>
    </message>
    <message>
        <source>Choose Library Clips</source>
        <translation>Elegir clips de la biblioteca</translation>
    </message>
    <message>
        <source>Chooses the clips that new motion is made from.</source>
        <translation>Elige los clips con los que se crea el movimiento nuevo.</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Every clip</source>
        <translation>Todos los clips</translation>
    </message>
    <message>
        <source>Tune Motion Library</source>
        <translation>Ajustar biblioteca de movimiento</translation>
    </message>
    <message>
        <source>Changes how the motion graph and motion matching use the library.</source>
        <translation>Cambia cómo usan la biblioteca el grafo de movimiento y el motion matching.</translation>
    </message>
    <message>
        <source>Add mirrored copies</source>
        <translation>Añadir copias reflejadas</translation>
    </message>
    <message>
        <source>Greatest difference at a transition, in leg lengths</source>
        <translation>Diferencia máxima en una transición, en largos de pierna</translation>
    </message>
    <message>
        <source>How far matching looks ahead</source>
        <translation>Cuánto se anticipa el matching</translation>
    </message>
    <message>
        <source>Turning added to the takes in a second</source>
        <translation>Giro añadido a las tomas por segundo</translation>
    </message>
    <message>
        <source>Weight of foot positions</source>
        <translation>Peso de la posición de los pies</translation>
    </message>
    <message>
        <source>Weight of foot velocities</source>
        <translation>Peso de la velocidad de los pies</translation>
    </message>
    <message>
        <source>Weight of hip velocity</source>
        <translation>Peso de la velocidad de la cadera</translation>
    </message>
    <message>
        <source>Weight of future positions</source>
        <translation>Peso de las posiciones futuras</translation>
    </message>
    <message>
        <source>Weight of future headings</source>
        <translation>Peso de los rumbos futuros</translation>
    </message>
    <message>
        <source>Forbid or Allow Transition</source>
        <translation>Prohibir o permitir transición</translation>
    </message>
    <message>
        <source>Keeps the motion graph from going from one moment of a take to another, or allows it again.</source>
        <translation>Impide que el grafo de movimiento pase de un instante de una toma a otro, o vuelve a permitirlo.</translation>
    </message>
    <message>
        <source>Clip that it leaves</source>
        <translation>Clip del que sale</translation>
    </message>
    <message>
        <source>Time at which it leaves</source>
        <translation>Instante en que sale</translation>
    </message>
    <message>
        <source>It leaves the mirrored copy</source>
        <translation>Sale de la copia reflejada</translation>
    </message>
    <message>
        <source>Clip that it enters</source>
        <translation>Clip al que llega</translation>
    </message>
    <message>
        <source>Time at which it enters</source>
        <translation>Instante en que llega</translation>
    </message>
    <message>
        <source>It enters the mirrored copy</source>
        <translation>Llega a la copia reflejada</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Prohibida</translation>
    </message>
    <message>
        <source>Edit Path</source>
        <translation>Editar ruta</translation>
    </message>
    <message>
        <source>Sets the path on the floor that new motion follows, or whose points it visits.</source>
        <translation>Define la ruta en el suelo que sigue el movimiento nuevo, o cuyos puntos visita.</translation>
    </message>
    <message>
        <source>A curve, not straight lines</source>
        <translation>Una curva, no líneas rectas</translation>
    </message>
    <message>
        <source>Edit Wanted Poses</source>
        <translation>Editar poses deseadas</translation>
    </message>
    <message>
        <source>Sets the poses that new motion passes through, each a moment of any clip.</source>
        <translation>Define las poses por las que pasa el movimiento nuevo; cada una es un instante de cualquier clip.</translation>
    </message>
    <message>
        <source>Clip of each pose</source>
        <translation>Clip de cada pose</translation>
    </message>
    <message>
        <source>Time of each pose in its clip</source>
        <translation>Instante de cada pose en su clip</translation>
    </message>
    <message>
        <source>Time of each pose in the new clip</source>
        <translation>Instante de cada pose en el clip nuevo</translation>
    </message>
    <message>
        <source>Each pose needs a clip and a time, but there are %1 clips, %2 times and %3 arrivals.</source>
        <translation>Cada pose necesita un clip y un instante, pero las cantidades no coinciden: clips %1, instantes %2, llegadas %3.</translation>
    </message>
    <message>
        <source>Pose %1 is wanted at %2 s, which is not after the pose before it.</source>
        <translation>La pose %1 se pide a los %2 s, que no es después de la pose anterior.</translation>
    </message>
    <message>
        <source>No take has such a pose. Add one that does.</source>
        <translation>Ninguna toma tiene una pose así. Añada una que la tenga.</translation>
    </message>
    <message>
        <source>A take has it, but in a dead end of the graph. Raise the threshold, or add takes that lead to it and on from it.</source>
        <translation>Una toma la tiene, pero en un tramo sin salida del grafo. Suba el umbral, o añada tomas que lleven a ella y continúen desde ella.</translation>
    </message>
    <message>
        <source>The transitions around it are too rough. Lower the threshold, or add takes.</source>
        <translation>Las transiciones a su alrededor son demasiado bruscas. Baje el umbral o añada tomas.</translation>
    </message>
    <message>
        <source>The takes have it, but not at that time: they need %1 s from the pose before, and %2 s to the next.</source>
        <translation>Las tomas la tienen, pero no en ese instante: necesitan %1 s desde la pose anterior y %2 s hasta la siguiente.</translation>
    </message>
    <message>
        <source>The takes have it, but not at that time: they need %1 s from pose %2 to pose %3.</source>
        <translation>Las tomas la tienen, pero no en ese instante: necesitan %1 s de la pose %2 a la pose %3.</translation>
    </message>
    <message>
        <source>Pass Through Poses</source>
        <translation>Pasar por poses</translation>
    </message>
    <message>
        <source>Makes a clip from the motion graph that passes through the wanted poses in order.</source>
        <translation>Crea con el grafo de movimiento un clip que pasa en orden por las poses deseadas.</translation>
    </message>
    <message>
        <source>Reach each at its time</source>
        <translation>Llegar a cada una a su tiempo</translation>
    </message>
    <message>
        <source>Add at least two poses to pass through first.</source>
        <translation>Primero añada al menos dos poses por las que pasar.</translation>
    </message>
    <message>
        <source>The graph has no motion at all that fits between the poses&apos; times. Set them further apart, or add takes.</source>
        <translation>El grafo no tiene ningún movimiento que quepa entre los tiempos de las poses. Sepárelas más o añada tomas.</translation>
    </message>
    <message>
        <source>Pose %1 cannot be reached: at %2 s the best attempt&apos;s joints are %3 m off. %4</source>
        <translation>No se puede llegar a la pose %1: a los %2 s, los huesos del mejor intento se desvían %3 m. %4</translation>
    </message>
    <message>
        <source>“%1” takes %2 s, and its joints come within %3 m of every pose.</source>
        <translation>«%1» dura %2 s, y sus huesos quedan a %3 m como máximo de cada pose.</translation>
    </message>
    <message>
        <source>No take keeps up %1 m/s; the nearest is %2 m/s. Add takes at that speed, or change it.</source>
        <translation>Ninguna toma mantiene %1 m/s; lo más cercano es %2 m/s. Añada tomas a esa velocidad o cámbiela.</translation>
    </message>
    <message>
        <source>It turns left by %1° in a second, and at %2 m/s the takes turn by at most %3°. Add sharper turns, widen the bend or allow more steering.</source>
        <translation>Gira %1° a la izquierda en un segundo, y a %2 m/s las tomas giran %3° como máximo. Añada giros más cerrados, abra la curva o permita más viraje.</translation>
    </message>
    <message>
        <source>It turns right by %1° in a second, and at %2 m/s the takes turn by at most %3°. Add sharper turns, widen the bend or allow more steering.</source>
        <translation>Gira %1° a la derecha en un segundo, y a %2 m/s las tomas giran %3° como máximo. Añada giros más cerrados, abra la curva o permita más viraje.</translation>
    </message>
    <message>
        <source>The graph does not join such takes closely enough. Raise the threshold, or add takes.</source>
        <translation>El grafo no enlaza lo bastante esas tomas. Suba el umbral o añada tomas.</translation>
    </message>
    <message>
        <source>Such takes do not follow each other closely enough. Add takes, or look further ahead.</source>
        <translation>Esas tomas no se encadenan lo bastante bien. Añada tomas o amplíe el horizonte.</translation>
    </message>
    <message>
        <source>Follow Path</source>
        <translation>Seguir ruta</translation>
    </message>
    <message>
        <source>Makes a clip from the motion library that follows the path at its speed.</source>
        <translation>Crea con la biblioteca de movimiento un clip que sigue la ruta a su velocidad.</translation>
    </message>
    <message>
        <source>Motion matching</source>
        <translation>Motion matching</translation>
    </message>
    <message>
        <source>Motion graph</source>
        <translation>Grafo de movimiento</translation>
    </message>
    <message>
        <source>“%1” takes %2 s. It is %3 m from the path on average, and misses it by at most %4 m.</source>
        <translation>«%1» dura %2 s. En promedio está a %3 m de la ruta, y se desvía %4 m como máximo.</translation>
    </message>
    <message>
        <source>The takes cannot follow this path: the best attempt misses it by %1 m, %2 m from its start, and takes %3 s for %4 s. %5</source>
        <translation>Las tomas no pueden seguir esta ruta: el mejor intento se desvía %1 m, a %2 m del inicio, y tarda %3 s en vez de %4 s. %5</translation>
    </message>
    <message>
        <source>Visit Places</source>
        <translation>Visitar lugares</translation>
    </message>
    <message>
        <source>Makes a clip from the motion graph that visits the path&apos;s points in order, by any way.</source>
        <translation>Crea con el grafo de movimiento un clip que visita en orden los puntos de la ruta, por cualquier camino.</translation>
    </message>
    <message>
        <source>How near counts as there</source>
        <translation>Distancia que cuenta como llegada</translation>
    </message>
    <message>
        <source>“%1” takes %2 s, and comes within %3 m of every place.</source>
        <translation>«%1» dura %2 s y pasa a %3 m como máximo de cada lugar.</translation>
    </message>
    <message>
        <source>The takes cannot reach every place: the best attempt misses place %1 by %2 m. At %3 m/s they turn by at most %4° a second to the left and %5° to the right. Add turns, raise the threshold or allow more steering.</source>
        <translation>Las tomas no pueden llegar a todos los lugares: el mejor intento queda a %2 m del lugar %1. A %3 m/s giran como máximo %4° por segundo a la izquierda y %5° a la derecha. Añada giros, suba el umbral o permita más viraje.</translation>
    </message>
    <message>
        <source>Record Drive</source>
        <translation>Grabar pilotaje</translation>
    </message>
    <message>
        <source>Makes a clip by motion matching from a player&apos;s controls: velocities, each held for a time.</source>
        <translation>Crea un clip por motion matching a partir de los controles de un jugador: velocidades, cada una mantenida un tiempo.</translation>
    </message>
    <message>
        <source>Wanted velocities</source>
        <translation>Velocidades deseadas</translation>
    </message>
    <message>
        <source>How long each is held</source>
        <translation>Cuánto se mantiene cada una</translation>
    </message>
    <message>
        <source>Start of the recording</source>
        <translation>Inicio de la grabación</translation>
    </message>
    <message>
        <source>Each velocity needs a duration, but there are %1 velocities and %2 durations.</source>
        <translation>Cada velocidad necesita una duración, pero las cantidades no coinciden: velocidades %1, duraciones %2.</translation>
    </message>
    <message>
        <source>A recording lasts from one frame to %1 s, and this one would last %2 s.</source>
        <translation>Una grabación dura entre un fotograma y %1 s, y esta duraría %2 s.</translation>
    </message>
    <message>
        <source>The library has no usable transition at a threshold of %1 leg lengths. The best loop needs %2: raise the threshold, or add takes that repeat a stride.</source>
        <translation>La biblioteca no tiene ninguna transición utilizable con un umbral de %1 largos de pierna. El mejor bucle necesita %2: suba el umbral o añada tomas que repitan una zancada.</translation>
    </message>
    <message>
        <source>The library has no usable transition, because all that close a loop are forbidden. Allow some again, or add takes.</source>
        <translation>La biblioteca no tiene ninguna transición utilizable, porque todas las que cierran un bucle están prohibidas. Vuelva a permitir alguna o añada tomas.</translation>
    </message>
    <message>
        <source>The library has no usable transition: no take comes back to within %1 leg lengths of an earlier pose with the same feet planted. Add takes that hold a whole stride or more.</source>
        <translation>La biblioteca no tiene ninguna transición utilizable: ninguna toma vuelve a menos de %1 largos de pierna de una pose anterior con los mismos pies apoyados. Añada tomas con una zancada completa o más.</translation>
    </message>
    <message>
        <source>Fail rather than keep a best attempt</source>
        <translation>Fallar en vez de conservar el mejor intento</translation>
    </message>
    <message>
        <source>The ripples of “%1” need more than %2 morph targets to stay within %3 m. Raise the tolerance or the damping.</source>
        <translation>Las ondas de «%1» necesitan más de %2 morphs para no desviarse más de %3 m. Suba la tolerancia o la amortiguación.</translation>
    </message>
    <message>
        <source>The character has no joints that are known to be: %1. Give them in the joint map.</source>
        <translation>No se reconocen estos huesos en el personaje: %1. Indíquelos en el mapa de huesos.</translation>
    </message>
    <message>
        <source>The take has no joints that are known to be: %1. Give them in the joint map.</source>
        <translation>No se reconocen estos huesos en la toma: %1. Indíquelos en el mapa de huesos.</translation>
    </message>
    <message>
        <source>The character lies down at rest. Open it again and give its up axis.</source>
        <translation>El personaje está acostado en reposo. Vuelva a abrirlo e indique su eje vertical.</translation>
    </message>
    <message>
        <source>The take has nothing like the chains that end in: %1. Pair the joints in the joint map.</source>
        <translation>La toma no tiene nada parecido a las cadenas que terminan en: %1. Empareje los huesos en el mapa de huesos.</translation>
    </message>
    <message>
        <source>The character has no skeleton. Build one first, or use Auto-rig.</source>
        <translation>El personaje no tiene esqueleto. Primero cree uno, o use Auto-rig.</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Estado al abrir</translation>
    </message>
    <message>
        <source>Joint&apos;s position</source>
        <translation>Articulación</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Towards the next key</source>
        <translation>Hacia la clave siguiente</translation>
    </message>
    <message>
        <source>Run Recipe</source>
        <translation>Ejecutar receta</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>Añadir a la selección</translation>
    </message>
    <message>
        <source>Take from the selection</source>
        <translation>Quitar de la selección</translation>
    </message>
    <message>
        <source>Fox, ready to rig</source>
        <translation>Zorro, listo para el rig</translation>
    </message>
    <message>
        <source>A character with no skeleton, for you to rig, bind, animate and export.</source>
        <translation>Un personaje sin esqueleto, para que le cree un rig, lo vincule, lo anime y lo exporte.</translation>
    </message>
    <message>
        <source>Fox, animated</source>
        <translation>Zorro, animado</translation>
    </message>
    <message>
        <source>The same character with IK feet, a spring tail and three clips.</source>
        <translation>El mismo personaje con pies IK, una cola con resorte y tres clips.</translation>
    </message>
    <message>
        <source>Arm and ball</source>
        <translation>Brazo y pelota</translation>
    </message>
    <message>
        <source>A two-link arm on a table picks up a ball and bounces it into a tray.</source>
        <translation>Un brazo de dos segmentos sobre una mesa recoge una pelota y la hace botar hasta una bandeja.</translation>
    </message>
    <message>
        <source>There is no sample “%1”. The samples are: %2.</source>
        <translation>No existe el ejemplo «%1». Los ejemplos son: %2.</translation>
    </message>
    <message>
        <source>Index %1 is outside “%2”, whose length is %3.</source>
        <translation>El índice %1 queda fuera de «%2», cuya longitud es %3.</translation>
    </message>
    <message>
        <source>The time is not a number.</source>
        <translation>El tiempo no es un número.</translation>
    </message>
    <message>
        <source>There is no option named “%1” here.</source>
        <translation>Aquí no hay ninguna opción llamada «%1».</translation>
    </message>
    <message>
        <source>The take “%1” has keys out of order, which were dropped.</source>
        <translation>La toma «%1» tiene claves desordenadas, que se descartaron.</translation>
    </message>
    <message>
        <source>The take “%1” has tangent velocities, which were ignored.</source>
        <translation>La toma «%1» tiene velocidades de tangente, que se ignoraron.</translation>
    </message>
    <message>
        <source>The take “%1” has a bias on automatic tangents, which was ignored.</source>
        <translation>La toma «%1» tiene un sesgo en las tangentes automáticas, que se ignoró.</translation>
    </message>
    <message>
        <source>The take “%1” has mirrored or counted extrapolation, which became a plain cycle.</source>
        <translation>La toma «%1» tiene una extrapolación reflejada o con recuento, que pasó a ser un ciclo simple.</translation>
    </message>
    <message>
        <source>Write only these clips</source>
        <translation>Escribir solo estos clips</translation>
    </message>
    <message>
        <source>The imported skeleton is the project&apos;s at another size or facing, and was made to match.</source>
        <translation>El esqueleto importado es el del proyecto con otro tamaño u orientación, y se ha ajustado para que coincida.</translation>
    </message>
    <message>
        <source>Hidden and unselected too</source>
        <translation>También lo oculto y lo no seleccionado</translation>
    </message>
    <message>
        <source>Unreal takes root motion only from a root bone, and these clips travel on the hips: %1.</source>
        <translation>Unreal solo toma el movimiento raíz de un hueso raíz, y estos clips avanzan con la cadera: %1.</translation>
    </message>
    <message>
        <source>There is no command “%1”. Did you mean “%2”?</source>
        <translation>No existe el comando «%1». ¿Querías decir «%2»?</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>No existe el comando «%1».</translation>
    </message>
    <message>
        <source>Standard output cannot be written, so the results are incomplete.</source>
        <translation>No se puede escribir en la salida estándar, así que los resultados están incompletos.</translation>
    </message>
    <message>
        <source>“%1” would replace one of the inputs. Choose another name or folder.</source>
        <translation>«%1» reemplazaría uno de los archivos de entrada. Elige otro nombre u otra carpeta.</translation>
    </message>
    <message>
        <source>“%1” is also a file of “%2”. Rename one of them, or convert them into separate folders.</source>
        <translation>«%1» también es un archivo de «%2». Cambia el nombre de uno o conviértelos en carpetas distintas.</translation>
    </message>
    <message>
        <source>“%1” lies outside the project&apos;s folder and was not written by Sinew, so it was left alone. To replace it, give it as OUT.</source>
        <translation>«%1» está fuera de la carpeta del proyecto y no lo escribió Sinew, así que no se tocó. Para reemplazarlo, indícalo como OUT.</translation>
    </message>
    <message>
        <source>Encoding of the takes&apos; text, such as shift_jis; else UTF-8</source>
        <translation>Codificación del texto de las tomas, como shift_jis; si no, UTF-8</translation>
    </message>
    <message>
        <source>Wrote “%1”.</source>
        <translation>Se escribió «%1».</translation>
    </message>
    <message>
        <source>The imported project&apos;s springs (%1) were added, and swing in every clip.</source>
        <translation>Se añadieron los resortes del proyecto importado (%1), que oscilan en todos los clips.</translation>
    </message>
    <message>
        <source>The painted vertices of “%1” do not fit its mesh.</source>
        <translation>Los vértices pintados de «%1» no corresponden a su malla.</translation>
    </message>
    <message>
        <source>The file refers to “%1”, which it lacks; what needs that was dropped.</source>
        <translation>El archivo hace referencia a «%1», que no contiene; se descartó lo que lo necesita.</translation>
    </message>
    <message>
        <source>The morph targets of “%1” were dropped, since Assimp cannot read them from Collada. To keep them, export the model as glTF or FBX.</source>
        <translation>Se descartaron los morfos de «%1», porque Assimp no puede leerlos de Collada. Para conservarlos, exporta el modelo como glTF o FBX.</translation>
    </message>
    <message>
        <source>A mesh takes its positions from “%1”, which the file lacks. Export it again, as glTF or FBX if you can.</source>
        <translation>Una malla toma sus posiciones de «%1», que falta en el archivo. Expórtalo de nuevo, como glTF o FBX si puedes.</translation>
    </message>
    <message>
        <source>The material file “%1” was left out. %2</source>
        <translation>Se omitió el archivo de materiales «%1». %2</translation>
    </message>
    <message>
        <source>The previous version of “%1” is kept as “%2”.</source>
        <translation>La versión anterior de «%1» se conserva como «%2».</translation>
    </message>
    <message>
        <source>“%1” was an input, and has been replaced. It is kept as “%2”.</source>
        <translation>«%1» era un archivo de entrada y se ha reemplazado. Se conserva como «%2».</translation>
    </message>
    <message>
        <source>“%1” was not written by Sinew, and has been replaced. It is kept as “%2”.</source>
        <translation>«%1» no lo escribió Sinew y se ha reemplazado. Se conserva como «%2».</translation>
    </message>
    <message>
        <source>The name “%1” is not %2 text. Give the file&apos;s encoding with --encoding, such as windows-1252, shift_jis or gbk.</source>
        <translation>El nombre «%1» no es texto en %2. Indica la codificación del archivo con --encoding, como windows-1252, shift_jis o gbk.</translation>
    </message>
    <message>
        <source>There is no encoding named “%1”. Usual ones are utf-8, windows-1252, shift_jis and gbk.</source>
        <translation>No existe la codificación «%1». Las habituales son utf-8, windows-1252, shift_jis y gbk.</translation>
    </message>
    <message>
        <source>“%1” is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>«%1» no es texto UTF-8. Guarda el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>The group “%1” was removed, and its extras that clash with those of “%2” were left out.</source>
        <translation>Se eliminó el grupo «%1» y se omitieron sus extras que chocan con los de «%2».</translation>
    </message>
    <message>
        <source>Slow what moves fastest there, or raise the tolerance if this error will not show.</source>
        <translation>Ralentiza lo que más rápido se mueve ahí, o sube la tolerancia si este error no se va a notar.</translation>
    </message>
    <message>
        <source>The vertices that follow “%1” were given to a new joint, “%2”, so that root motion leaves them in place.</source>
        <translation>Los vértices que siguen a «%1» pasaron a un hueso nuevo, «%2», para que el movimiento raíz no los desplace.</translation>
    </message>
    <message>
        <source>“%1” is a skin under an animated transform. Only its joints move it, as in game engines.</source>
        <translation>«%1» es una piel bajo una transformación animada. Solo la mueven sus huesos, como en los motores de juego.</translation>
    </message>
    <message>
        <source>The material variants of “%1” were left out, since FBX has no place for them.</source>
        <translation>Se omitieron las variantes de material de «%1», porque FBX no tiene lugar para ellas.</translation>
    </message>
    <message>
        <source>The extras of the primitives of “%1” were left out, since FBX has no place for them.</source>
        <translation>Se omitieron los extras de las primitivas de «%1», porque FBX no tiene lugar para ellos.</translation>
    </message>
    <message>
        <source>The attribute %1 of “%2” was left out, since %3 has no place for it.</source>
        <translation>Se omitió el atributo %1 de «%2», porque %3 no tiene lugar para él.</translation>
    </message>
    <message>
        <source>“%1” was bound in another pose than the other meshes, so it follows bones of its own, such as “%2”.</source>
        <translation>«%1» se vinculó en otra pose que las demás mallas, así que sigue a huesos propios, como «%2».</translation>
    </message>
    <message>
        <source>“%1” was bound with an uneven scale, which readers of FBX play in ways of their own. The receipt does not cover that. Remove the joints&apos; scale first.</source>
        <translation>«%1» se vinculó con una escala desigual, que cada lector de FBX reproduce a su manera. El informe no lo cubre. Quita primero la escala de los huesos.</translation>
    </message>
    <message>
        <source>“%1” states no unit. One unit was taken as %2 m, which makes it %3 m tall. If that is wrong, give the unit with --unit.</source>
        <translation>«%1» no indica su unidad. Se tomó una unidad como %2 m, con lo que mide %3 m de alto. Si no es así, indica la unidad con --unit.</translation>
    </message>
    <message>
        <source>“%1” seems to lie on its back. If Z is up in it, give --up +z.</source>
        <translation>«%1» parece estar tumbado. Si en él Z apunta hacia arriba, indica --up +z.</translation>
    </message>
    <message>
        <source>“%1” states its own unit, so the one given was not used. To change its size, use Height and Facing (the operation “stand”).</source>
        <translation>«%1» indica su propia unidad, así que no se usó la indicada. Para cambiar su tamaño, usa Altura y orientación (la operación «stand»).</translation>
    </message>
    <message>
        <source>Only the file&apos;s main scene was read. It has all the nodes that the others have.</source>
        <translation>Solo se leyó la escena principal del archivo. Tiene todos los nodos de las demás.</translation>
    </message>
    <message>
        <source>“%1” is the name of a project or a model. Give the motion database a name of its own, such as one that ends in .smdb.</source>
        <translation>«%1» es el nombre de un proyecto o de un modelo. Dale a la base de datos de movimiento un nombre propio, por ejemplo terminado en .smdb.</translation>
    </message>
    <message>
        <source>The texture “%1” of “%2” was left out, since OBJ has no place for it.</source>
        <translation>Se omitió la textura «%1» de «%2», porque OBJ no tiene lugar para ella.</translation>
    </message>
    <message>
        <source>“%1” lies outside the model&apos;s folder, so “%2” was taken in its place. To read it, name it or its folder with --allow-path.</source>
        <translation>«%1» está fuera de la carpeta del modelo, así que se tomó «%2» en su lugar. Para leerlo, indícalo, o su carpeta, con --allow-path.</translation>
    </message>
    <message>
        <source>“%1” lies outside the model&apos;s folder. To read it, name it or its folder with --allow-path.</source>
        <translation>«%1» está fuera de la carpeta del modelo. Para leerlo, indícalo, o su carpeta, con --allow-path.</translation>
    </message>
    <message>
        <source>The pose that is not keyed, on “%1” and %2 more, was left out. Key it in a clip, or keep it in a project or an OBJ.</source>
        <translation>Se omitió la pose sin claves de «%1» y %2 más. Ponle claves en un clip, o consérvala en un proyecto o un OBJ.</translation>
    </message>
    <message>
        <source>Makes meshes follow the skeleton, replacing their weights but for locked joints and painted or unselected vertices.</source>
        <translation>Hace que las mallas sigan al esqueleto y reemplaza sus pesos, salvo los de huesos bloqueados y vértices pintados o no seleccionados.</translation>
    </message>
    <message>
        <source>Keep painted weights</source>
        <translation>Conservar pesos pintados</translation>
    </message>
    <message>
        <source>Gives a clip another frame rate, with a linear key on every frame. It plays at the same speed, but a loop is stretched to the nearest whole frame.</source>
        <translation>Da a un clip otra velocidad de fotogramas, con una clave lineal en cada uno. Se reproduce igual de rápido, pero un bucle se ajusta al fotograma entero más cercano.</translation>
    </message>
    <message>
        <source>“%1” was %2 frames long at that rate, and now loops in %3.</source>
        <translation>«%1» duraba %2 fotogramas a esa velocidad y ahora su bucle dura %3.</translation>
    </message>
    <message>
        <source>The skin that follows “%1” stays behind where the hips travel: %2. Stop that joint from taking skin weight, and bind again.</source>
        <translation>La piel que sigue a «%1» se queda atrás cuando la cadera se desplaza: %2. Haz que ese hueso no reciba peso y vuelve a vincular.</translation>
    </message>
    <message>
        <source>“%1” fails the export check. %2</source>
        <translation>«%1» no pasa la comprobación de exportación. %2</translation>
    </message>
    <message>
        <source>Encoding of its text, such as shift_jis; else UTF-8</source>
        <translation>Codificación de su texto, como shift_jis; si no, UTF-8</translation>
    </message>
    <message>
        <source>Files or folders outside the model&apos;s own that its textures and data may come from</source>
        <translation>Archivos o carpetas fuera de la del modelo de los que pueden venir sus texturas y datos</translation>
    </message>
    <message>
        <source>Point a childless parent&apos;s Y axis at it, unless that is oriented, bound or keyed</source>
        <translation>Apuntar hacia él el eje Y de un padre sin hijos, salvo que esté orientado, vinculado o con claves</translation>
    </message>
    <message>
        <source>Makes a clip play backwards within its range. Its throws and pokes are baked first.</source>
        <translation>Hace que un clip se reproduzca al revés dentro de su rango. Antes se hornean sus lanzamientos y toques.</translation>
    </message>
    <message>
        <source>The weights that “%1” came with were replaced. To keep some, lock their joints or select the vertices to bind.</source>
        <translation>Se reemplazaron los pesos que traía «%1». Para conservar algunos, bloquea sus huesos o selecciona los vértices que quieras vincular.</translation>
    </message>
    <message>
        <source>The painted vertices of “%1” (%2) kept their weights. Turn off “Keep painted weights” to bind those too.</source>
        <translation>Los vértices pintados de «%1» (%2) conservaron sus pesos. Desactiva «Conservar pesos pintados» para vincularlos también.</translation>
    </message>
    <message>
        <source>“%1” has IK already.</source>
        <translation>«%1» ya tiene IK.</translation>
    </message>
    <message>
        <source>Each node&apos;s IK blend, 0 or 1; none means as in the clip</source>
        <translation>Mezcla de IK de cada nodo, 0 o 1; ninguna significa como en el clip</translation>
    </message>
    <message>
        <source>Give one offset, turn, scale, roll and blend for each node, or none at all.</source>
        <translation>Indica un desplazamiento, giro, escala, rodado y mezcla por nodo, o ninguno.</translation>
    </message>
    <message>
        <source>Position; none is the parent&apos;s</source>
        <translation>Posición; ninguna es la del padre</translation>
    </message>
    <message>
        <source>It is a link to another of the files to write.</source>
        <translation>Es un enlace a otro de los archivos que hay que escribir.</translation>
    </message>
    <message>
        <source>No file was changed, because “%1” failed. %2</source>
        <translation>No se cambió ningún archivo, porque falló «%1». %2</translation>
    </message>
    <message>
        <source>The export set “%1” has no file yet, and was passed over.</source>
        <translation>El conjunto de exportación «%1» aún no tiene archivo y se omitió.</translation>
    </message>
    <message>
        <source>Write only this export set</source>
        <translation>Escribir solo este conjunto de exportación</translation>
    </message>
    <message>
        <source>It has no character.</source>
        <translation>No tiene ningún personaje.</translation>
    </message>
    <message>
        <source>The character “%1” is damaged.</source>
        <translation>El personaje «%1» está dañado.</translation>
    </message>
    <message>
        <source>In “%1”, at frame %2: %3</source>
        <translation>En «%1», en el fotograma %2: %3</translation>
    </message>
    <message>
        <source>There is no character with the id %1.</source>
        <translation>No hay ningún personaje con el id %1.</translation>
    </message>
    <message>
        <source>The export sets are damaged.</source>
        <translation>Los conjuntos de exportación están dañados.</translation>
    </message>
    <message>
        <source>The node “%1” is of a character or a part that is not there.</source>
        <translation>El nodo «%1» es de un personaje o una parte que no existe.</translation>
    </message>
    <message>
        <source>That is as Blender plays it: straight from key to key, with %1 keys a second.</source>
        <translation>Así lo reproduce Blender: en línea recta de clave a clave, con %1 claves por segundo.</translation>
    </message>
    <message>
        <source>The character hangs from another&apos;s joint, so it has no root of its own.</source>
        <translation>El personaje cuelga de un hueso de otro, así que no tiene raíz propia.</translation>
    </message>
    <message>
        <source>“%1” is scaled unevenly, so Godot is set to keep the joints&apos; axes. Clips may then not fit other humanoids.</source>
        <translation>«%1» tiene una escala no uniforme, así que Godot conserva los ejes de los huesos. Los clips quizá no sirvan para otros humanoides.</translation>
    </message>
    <message>
        <source>“%1” is scaled unevenly, and Godot is set to turn the joints&apos; axes. The receipt does not cover that.</source>
        <translation>«%1» tiene una escala no uniforme y Godot está configurado para girar los ejes de los huesos. El informe no lo incluye.</translation>
    </message>
    <message>
        <source>It does not import the file as a scene.</source>
        <translation>No importa el archivo como escena.</translation>
    </message>
    <message>
        <source>Godot is set to compress the clips of “%1”. The receipt does not cover that.</source>
        <translation>Godot está configurado para comprimir los clips de «%1». El informe no lo incluye.</translation>
    </message>
    <message>
        <source>“%1” has another import script in Godot. For its events and root motion, make that extend “%2” and call its _post_import.</source>
        <translation>«%1» tiene otro script de importación en Godot. Para sus eventos y su movimiento raíz, haga que extienda «%2» y llame a su _post_import.</translation>
    </message>
    <message>
        <source>“%1” was left alone, so Godot may not play what the receipt says. %2</source>
        <translation>«%1» no se modificó, así que Godot quizá no reproduzca lo que indica el informe. %2</translation>
    </message>
    <message>
        <source>That is as Godot 4.6 plays it, with import settings that sample it %1 times a second.</source>
        <translation>Así lo reproduce Godot 4.6, con ajustes de importación que lo muestrean %1 veces por segundo.</translation>
    </message>
    <message>
        <source>No humanoid was found, so the skeleton is exported as any other.</source>
        <translation>No se encontró ningún humanoide, así que el esqueleto se exporta como cualquier otro.</translation>
    </message>
    <message>
        <source>Only a humanoid that is renamed for Unreal takes the mannequin&apos;s axes.</source>
        <translation>Solo un humanoide renombrado para Unreal toma los ejes del maniquí.</translation>
    </message>
    <message>
        <source>The loop “%1” lasts %2 s in the file, which is a whole number of frames.</source>
        <translation>El bucle «%1» dura %2 s en el archivo, que es un número entero de fotogramas.</translation>
    </message>
    <message>
        <source>the engine&apos;s sampling on frames</source>
        <translation>el muestreo por fotogramas del motor</translation>
    </message>
    <message>
        <source>the precision of the engine&apos;s weights</source>
        <translation>la precisión de los pesos del motor</translation>
    </message>
    <message>
        <source>uneven scale, which the engine passes on without shear</source>
        <translation>la escala no uniforme, que el motor transmite sin cizalla</translation>
    </message>
    <message>
        <source>Bake more frames a second, or raise the tolerance if this error will not show.</source>
        <translation>Hornee más fotogramas por segundo, o aumente la tolerancia si este error no se notará.</translation>
    </message>
    <message>
        <source>The engine can do no better, so raise the tolerance.</source>
        <translation>El motor no puede hacerlo mejor, así que aumente la tolerancia.</translation>
    </message>
    <message>
        <source>Give the squash and stretch joints of its own.</source>
        <translation>Dé huesos propios al aplastamiento y estiramiento.</translation>
    </message>
    <message>
        <source>Remove the uneven scale that the skeleton has at rest.</source>
        <translation>Quite la escala no uniforme que tiene el esqueleto en reposo.</translation>
    </message>
    <message>
        <source>That is as Unity&apos;s manual says it is imported, at %1 frames a second and with no compression. Unity was not run.</source>
        <translation>Así se importa según el manual de Unity, a %1 fotogramas por segundo y sin compresión. No se ejecutó Unity.</translation>
    </message>
    <message>
        <source>That is as Unreal&apos;s source says it is imported, at %1 frames a second and before compression. Unreal was not run.</source>
        <translation>Así se importa según el código de Unreal, a %1 fotogramas por segundo y antes de la compresión. No se ejecutó Unreal.</translation>
    </message>
    <message>
        <source>No import settings were written. The receipt holds only once you have made them.</source>
        <translation>No se escribieron ajustes de importación. El informe solo vale cuando los haya configurado.</translation>
    </message>
    <message>
        <source>Meshes were left out, %1 in all, such as “%2”.</source>
        <translation>Se omitieron mallas, %1 en total, como «%2».</translation>
    </message>
    <message>
        <source>What %1 does to an FBX file is not in the receipt, and it gets no import settings. Name the file .glb.</source>
        <translation>Lo que %1 hace con un archivo FBX no figura en el informe, y este no recibe ajustes de importación. Use la extensión .glb.</translation>
    </message>
    <message>
        <source>Line %1 cannot be read.</source>
        <translation>No se puede leer la línea %1.</translation>
    </message>
    <message>
        <source>“%1” scales “%2” unevenly. %3 cannot shear the joints under it, so the skin plays about %4 mm off.</source>
        <translation>«%1» escala «%2» de forma no uniforme. %3 no puede cizallar los huesos inferiores, así que la piel se desvía unos %4 mm.</translation>
    </message>
    <message>
        <source>Give It Joints of Its Own</source>
        <translation>Darle huesos propios</translation>
    </message>
    <message>
        <source>The file would hold %1 characters as one skeleton, with changed names. Export each alone.</source>
        <translation>El archivo tendría %1 personajes como un solo esqueleto, con nombres cambiados. Exporte cada uno por separado.</translation>
    </message>
    <message>
        <source>Export Only “%1”</source>
        <translation>Exportar solo «%1»</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Isolate Squash and Stretch</source>
        <translation>Aislar aplastamiento y estiramiento</translation>
    </message>
    <message>
        <source>Moves each joint&apos;s uneven scale keys and its skin to a new joint under it, so that nothing shears. The joints below keep their paths.</source>
        <translation>Pasa las claves de escala no uniforme y la piel de cada hueso a un hueso nuevo bajo él, para que nada se cizalle. Los huesos inferiores conservan sus trayectorias.</translation>
    </message>
    <message>
        <source>No clip scales a joint with children unevenly.</source>
        <translation>Ningún clip escala de forma no uniforme un hueso con hijos.</translation>
    </message>
    <message>
        <source>The squash and stretch is now on new joints such as “%1”, %2 in all.</source>
        <translation>El aplastamiento y estiramiento está ahora en huesos nuevos como «%1», %2 en total.</translation>
    </message>
    <message>
        <source>Give a humanoid renamed for Unreal the mannequin&apos;s axes</source>
        <translation>Dar los ejes del maniquí a un humanoide renombrado para Unreal</translation>
    </message>
    <message>
        <source>Have Godot or Unity import a humanoid as one</source>
        <translation>Hacer que Godot o Unity importen un humanoide como tal</translation>
    </message>
    <message>
        <source>Write the importer&apos;s settings beside the model</source>
        <translation>Escribir los ajustes del importador junto al modelo</translation>
    </message>
    <message>
        <source>Put the meshes in each clip&apos;s file too</source>
        <translation>Incluir las mallas también en el archivo de cada clip</translation>
    </message>
    <message>
        <source>Write only these characters</source>
        <translation>Escribir solo estos personajes</translation>
    </message>
    <message>
        <source>Leave out these meshes</source>
        <translation>Omitir estas mallas</translation>
    </message>
    <message>
        <source>The export set “%1” writes “%2” already. Choose another file.</source>
        <translation>El conjunto de exportación «%1» ya escribe «%2». Elija otro archivo.</translation>
    </message>
    <message>
        <source>Changes one of the project&apos;s export sets. What is left out stays as it is.</source>
        <translation>Cambia uno de los conjuntos de exportación del proyecto. Lo que se omite queda como está.</translation>
    </message>
    <message>
        <source>The characters to export</source>
        <translation>Los personajes que se exportan</translation>
    </message>
    <message>
        <source>Export every character</source>
        <translation>Exportar todos los personajes</translation>
    </message>
    <message>
        <source>Meshes to export</source>
        <translation>Mallas que se exportan</translation>
    </message>
    <message>
        <source>Meshes to leave out</source>
        <translation>Mallas que se omiten</translation>
    </message>
    <message>
        <source>The set to change, which becomes the current one</source>
        <translation>El conjunto que se cambia, que pasa a ser el actual</translation>
    </message>
    <message>
        <source>Its new name</source>
        <translation>Su nuevo nombre</translation>
    </message>
    <message>
        <source>Add Export Set</source>
        <translation>Añadir conjunto de exportación</translation>
    </message>
    <message>
        <source>Adds an export set with the current one&apos;s choices and no hidden meshes, and makes it the current one.</source>
        <translation>Añade un conjunto de exportación con las opciones del actual y sin mallas ocultas, y lo convierte en el actual.</translation>
    </message>
    <message>
        <source>Delete Export Set</source>
        <translation>Eliminar conjunto de exportación</translation>
    </message>
    <message>
        <source>Deletes an export set. The files that it wrote stay.</source>
        <translation>Elimina un conjunto de exportación. Los archivos que escribió se conservan.</translation>
    </message>
    <message>
        <source>The set; else the current one</source>
        <translation>El conjunto; si no, el actual</translation>
    </message>
    <message>
        <source>A project keeps at least one export set.</source>
        <translation>Un proyecto conserva al menos un conjunto de exportación.</translation>
    </message>
    <message>
        <source>Change Root Motion</source>
        <translation>Cambiar movimiento raíz</translation>
    </message>
    <message>
        <source>Chooses what an export does with one clip&apos;s travel, height and heading.</source>
        <translation>Elige qué hace una exportación con el avance, la altura y el rumbo de un clip.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Por defecto</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Rumbo</translation>
    </message>
    <message>
        <source>There is no export set named “%1”.</source>
        <translation>No hay ningún conjunto de exportación llamado «%1».</translation>
    </message>
    <message>
        <source>character name or id</source>
        <translation>nombre o id de un personaje</translation>
    </message>
    <message>
        <source>list of character names or ids</source>
        <translation>lista de nombres o ids de personajes</translation>
    </message>
    <message>
        <source>Character, if there are several</source>
        <translation>Personaje, si hay varios</translation>
    </message>
    <message>
        <source>Changes the name, time, length or value of an event.</source>
        <translation>Cambia el nombre, el tiempo, la duración o el valor de un evento.</translation>
    </message>
    <message>
        <source>Remove the value</source>
        <translation>Quitar el valor</translation>
    </message>
    <message>
        <source>The pose is another character&apos;s, and “%1” has no joints of the same names.</source>
        <translation>La pose es de otro personaje, y «%1» no tiene huesos con los mismos nombres.</translation>
    </message>
    <message>
        <source>Several characters have a node named “%1”. Say whose is meant, as in “%2”.</source>
        <translation>Varios personajes tienen un nodo llamado «%1». Indique de cuál es, como en «%2».</translation>
    </message>
    <message>
        <source>There are several characters: %1. Choose one with --character.</source>
        <translation>Hay varios personajes: %1. Elija uno con --character.</translation>
    </message>
    <message>
        <source>There is no character named “%1”, only: %2.</source>
        <translation>No hay ningún personaje llamado «%1», solo: %2.</translation>
    </message>
    <message>
        <source>Gives each joint a new child, at its tip or straight on from the bone before it.</source>
        <translation>Da a cada hueso un nuevo hijo, en su punta o en la prolongación del hueso anterior.</translation>
    </message>
    <message>
        <source>The part “%1” cannot have a joint with the role “%2”.</source>
        <translation>La parte «%1» no puede tener un hueso con la función «%2».</translation>
    </message>
    <message>
        <source>Set Part</source>
        <translation>Asignar parte</translation>
    </message>
    <message>
        <source>Says which part of the body joints are in, and what they do there. What is left out stays as it is.</source>
        <translation>Indica en qué parte del cuerpo están los huesos y qué hacen en ella. Lo que se omite queda como está.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Which of its kind, from the front</source>
        <translation>Cuál de su tipo, desde delante</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>Only one joint of a part can have the role “%1”.</source>
        <translation>Solo un hueso de cada parte puede tener la función «%1».</translation>
    </message>
    <message>
        <source>Swap Left and Right</source>
        <translation>Intercambiar izquierda y derecha</translation>
    </message>
    <message>
        <source>Takes every left part for a right one and the reverse, for a character that was taken to face the wrong way. Names stay.</source>
        <translation>Toma cada parte izquierda por derecha y viceversa, si la orientación del personaje se reconoció al revés. Los nombres no cambian.</translation>
    </message>
    <message>
        <source>Recognise Parts</source>
        <translation>Reconocer partes</translation>
    </message>
    <message>
        <source>Finds the parts afresh from the joints&apos; names and places, and drops any corrections.</source>
        <translation>Vuelve a buscar las partes por los nombres y posiciones de los huesos, y descarta las correcciones.</translation>
    </message>
    <message>
        <source>Move Tip</source>
        <translation>Mover punta</translation>
    </message>
    <message>
        <source>Sets where the last bone of a chain, or a head, ends. Binding goes by it, and it is never exported.</source>
        <translation>Fija dónde acaba el último hueso de una cadena, o una cabeza. La vinculación se guía por ella, y nunca se exporta.</translation>
    </message>
    <message>
        <source>Position; none is the far end of its skin</source>
        <translation>Posición; si no se indica, el extremo de su piel</translation>
    </message>
    <message>
        <source>“%1” has no tip of its own. Only a head and the last bone of a chain do.</source>
        <translation>«%1» no tiene punta propia. Solo la tienen una cabeza y el último hueso de una cadena.</translation>
    </message>
    <message>
        <source>Rename Character</source>
        <translation>Renombrar personaje</translation>
    </message>
    <message>
        <source>Gives a character another name, by which scripts and exports choose it.</source>
        <translation>Da a un personaje otro nombre, por el que lo eligen los scripts y las exportaciones.</translation>
    </message>
    <message>
        <source>Another character is named “%1”.</source>
        <translation>Ya hay otro personaje llamado «%1».</translation>
    </message>
    <message>
        <source>Give to Character</source>
        <translation>Asignar a un personaje</translation>
    </message>
    <message>
        <source>Makes nodes, with all under them and the meshes that they move, part of the character of this name. A new name makes a new character.</source>
        <translation>Asigna los nodos, con todo lo que cuelga de ellos y las mallas que mueven, al personaje de este nombre. Un nombre nuevo crea un personaje nuevo.</translation>
    </message>
    <message>
        <source>The character&apos;s name</source>
        <translation>El nombre del personaje</translation>
    </message>
    <message>
        <source>“%1” is bound, and stays with its skeleton. Unbind it, or choose the skeleton too.</source>
        <translation>«%1» está vinculada y se queda con su esqueleto. Desvincúlela o elija también el esqueleto.</translation>
    </message>
    <message>
        <source>Everything, as another character</source>
        <translation>Todo, como otro personaje</translation>
    </message>
    <message>
        <source>Clips and clothes for a character that is there</source>
        <translation>Clips y ropa para un personaje existente</translation>
    </message>
    <message>
        <source>“%1” has no skeleton, so its meshes were not bound.</source>
        <translation>«%1» no tiene esqueleto, así que sus mallas no se vincularon.</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Neck and head</source>
        <translation>Cuello y cabeza</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Brazo</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>Pierna</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>Ala</translation>
    </message>
    <message>
        <source>Fin</source>
        <translation>Aleta</translation>
    </message>
    <message>
        <source>Jaw</source>
        <translation>Mandíbula</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Ojo</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Cadena</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Accesorio</translation>
    </message>
    <message>
        <source>Plain joint</source>
        <translation>Hueso normal</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Raíz</translation>
    </message>
    <message>
        <source>Hips</source>
        <translation>Cadera</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Cabeza</translation>
    </message>
    <message>
        <source>Girdle</source>
        <translation>Cintura escapular o pélvica</translation>
    </message>
    <message>
        <source>Shoulder or hip</source>
        <translation>Hombro o cadera</translation>
    </message>
    <message>
        <source>Elbow or knee</source>
        <translation>Codo o rodilla</translation>
    </message>
    <message>
        <source>Wrist or ankle</source>
        <translation>Muñeca o tobillo</translation>
    </message>
    <message>
        <source>Toes</source>
        <translation>Dedos del pie</translation>
    </message>
    <message>
        <source>Thumb</source>
        <translation>Pulgar</translation>
    </message>
    <message>
        <source>Index finger</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Middle finger</source>
        <translation>Dedo medio</translation>
    </message>
    <message>
        <source>Ring finger</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>Little finger</source>
        <translation>Meñique</translation>
    </message>
    <message>
        <source>Twist joint</source>
        <translation>Hueso de torsión</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Auxiliar</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>%1 no. %2</source>
        <translation>%1 n.º %2</translation>
    </message>
    <message>
        <source>%1, left</source>
        <translation>%1 (izquierda)</translation>
    </message>
    <message>
        <source>%1, right</source>
        <translation>%1 (derecha)</translation>
    </message>
    <message>
        <source>A snapshot of the weights of “%1” has no name of its own.</source>
        <translation>Una instantánea de los pesos de «%1» no tiene nombre propio.</translation>
    </message>
    <message>
        <source>There is no snapshot of the weights. Take one first.</source>
        <translation>No hay ninguna instantánea de los pesos. Tome una primero.</translation>
    </message>
    <message>
        <source>There is no snapshot named “%1”.</source>
        <translation>No hay ninguna instantánea llamada «%1».</translation>
    </message>
    <message>
        <source>“%1” moves skin that is far from its bone. Check its tip and its part, or paint it.</source>
        <translation>«%1» mueve piel alejada de su hueso. Revise su punta y su parte, o píntela.</translation>
    </message>
    <message>
        <source>The skin pulls apart when “%1” bends. Check where the joint is, or smooth its weights.</source>
        <translation>La piel se separa al doblar «%1». Revise dónde está la articulación o suavice sus pesos.</translation>
    </message>
    <message>
        <source>The tip of “%1” seems to lie in another part, so binding passed it over.</source>
        <translation>La punta de «%1» parece estar en otra parte, así que no se usó al vincular.</translation>
    </message>
    <message>
        <source>“%1” has no separate eyeball around it, so it moves nothing. Paint its weights.</source>
        <translation>«%1» no tiene un globo ocular separado a su alrededor, así que no mueve nada. Pinte sus pesos.</translation>
    </message>
    <message>
        <source>%1: seams open</source>
        <translation>%1: se abren costuras</translation>
    </message>
    <message>
        <source>%1: stray weights</source>
        <translation>%1: pesos dispersos</translation>
    </message>
    <message>
        <source>%1: the skin stretches</source>
        <translation>%1: la piel se estira</translation>
    </message>
    <message>
        <source>%1: the skin collapses</source>
        <translation>%1: la piel se hunde</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Instantánea</translation>
    </message>
    <message>
        <source>What the snapshot brush paints back in</source>
        <translation>Lo que vuelve a pintar el pincel de instantánea</translation>
    </message>
    <message>
        <source>The earlier weights are in the snapshot “%1”.</source>
        <translation>Los pesos anteriores están en la instantánea «%1».</translation>
    </message>
    <message>
        <source>Take Snapshot</source>
        <translation>Tomar instantánea</translation>
    </message>
    <message>
        <source>Keeps a character&apos;s weights under a name, to compare, blend or brush back in later.</source>
        <translation>Guarda los pesos de un personaje con un nombre, para compararlos, mezclarlos o volver a pintarlos más tarde.</translation>
    </message>
    <message>
        <source>Restore Weights</source>
        <translation>Restaurar pesos</translation>
    </message>
    <message>
        <source>Blends a snapshot&apos;s weights back in, on the selected vertices or on all.</source>
        <translation>Vuelve a mezclar los pesos de una instantánea, en los vértices seleccionados o en todos.</translation>
    </message>
    <message>
        <source>Select Differences</source>
        <translation>Seleccionar diferencias</translation>
    </message>
    <message>
        <source>Selects the vertices whose weights differ from a snapshot&apos;s, and says by how much.</source>
        <translation>Selecciona los vértices cuyos pesos difieren de los de una instantánea, e indica cuánto.</translation>
    </message>
    <message>
        <source>Another snapshot; none means the present weights</source>
        <translation>Otra instantánea; ninguna significa los pesos actuales</translation>
    </message>
    <message>
        <source>Least difference</source>
        <translation>Diferencia mínima</translation>
    </message>
    <message>
        <source>Vertices that differ from “%1”: %2. The most that one differs is %3% of its weight.</source>
        <translation>Vértices que difieren de «%1»: %2. La mayor diferencia es el %3% de su peso.</translation>
    </message>
    <message>
        <source>Rename Snapshot</source>
        <translation>Renombrar instantánea</translation>
    </message>
    <message>
        <source>Gives a snapshot of weights another name.</source>
        <translation>Da otro nombre a una instantánea de pesos.</translation>
    </message>
    <message>
        <source>Another snapshot is named “%1”.</source>
        <translation>Otra instantánea se llama «%1».</translation>
    </message>
    <message>
        <source>Delete Snapshot</source>
        <translation>Eliminar instantánea</translation>
    </message>
    <message>
        <source>Removes a snapshot. The present weights stay.</source>
        <translation>Elimina una instantánea. Los pesos actuales se conservan.</translation>
    </message>
    <message>
        <source>“%1” is nowhere near the mesh that it takes weights from, or faces another way. It has those of the nearest places.</source>
        <translation>«%1» no está cerca de la malla de la que toma los pesos, o mira hacia otro lado. Tiene los de los lugares más cercanos.</translation>
    </message>
    <message>
        <source>Gives meshes, such as clothes, the weights of a bound mesh where they lie near it and face the same way, and fills the rest smoothly.</source>
        <translation>Da a mallas, como la ropa, los pesos de una malla vinculada donde están cerca y miran hacia el mismo lado, y rellena el resto con suavidad.</translation>
    </message>
    <message>
        <source>Copy within</source>
        <translation>Copiar hasta</translation>
    </message>
    <message>
        <source>Facing may differ by</source>
        <translation>La orientación puede diferir en</translation>
    </message>
    <message>
        <source>Fingers on each hand, with the thumb</source>
        <translation>Dedos de cada mano, con el pulgar</translation>
    </message>
    <message>
        <source>Twist joints along each long bone of a limb</source>
        <translation>Huesos de torsión en cada hueso largo de una extremidad</translation>
    </message>
    <message>
        <source>Not found in the mesh: %1. Check the template and that the character stands upright, or put the parts onto the limbs yourself.</source>
        <translation>No se encontró en la malla: %1. Revise la plantilla y que el personaje esté erguido, o coloque usted las partes en las extremidades.</translation>
    </message>
    <message>
        <source>%1 of %2 legs</source>
        <translation>%1 de %2 patas</translation>
    </message>
    <message>
        <source>wings</source>
        <translation>alas</translation>
    </message>
    <message>
        <source>%1: one of its two long bones is several times the other. Move the joint between them.</source>
        <translation>%1: uno de sus dos huesos largos mide varias veces el otro. Mueva la articulación que los une.</translation>
    </message>
    <message>
        <source>%1: it is much shorter than its twin. Check where both begin and end.</source>
        <translation>%1: mide mucho menos que su par. Revise dónde empiezan y acaban ambos.</translation>
    </message>
    <message>
        <source>%1: its bones run outside the body. Move its joints, or remove it.</source>
        <translation>%1: sus huesos quedan fuera del cuerpo. Muévalos o quite la parte.</translation>
    </message>
    <message>
        <source>What sticks out to %1,%2,%3 has no bone. If it should bend, add a part there.</source>
        <translation>Lo que sobresale hasta %1,%2,%3 no tiene hueso. Si debe doblarse, añada allí una parte.</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Pluma</translation>
    </message>
    <message>
        <source>Tentacle</source>
        <translation>Tentáculo</translation>
    </message>
    <message>
        <source>Plantigrade</source>
        <translation>Plantígrado</translation>
    </message>
    <message>
        <source>Digitigrade</source>
        <translation>Digitígrado</translation>
    </message>
    <message>
        <source>Sprawled</source>
        <translation>Extendido</translation>
    </message>
    <message>
        <source>The part “%1” must begin with its type, such as spine, leg or tail.</source>
        <translation>La parte «%1» debe empezar por su tipo, como spine, leg o tail.</translation>
    </message>
    <message>
        <source>In the part “%1”, “%2” is no side, stance or point X,Y,Z.</source>
        <translation>En la parte «%1», «%2» no es un lado, una postura ni un punto X,Y,Z.</translation>
    </message>
    <message>
        <source>The part “%1” takes %2 to %3 points: its joints and then its tip.</source>
        <translation>La parte «%1» admite de %2 a %3 puntos: sus huesos y luego su punta.</translation>
    </message>
    <message>
        <source>A jaw or an eye needs a head. Add that first.</source>
        <translation>Una mandíbula o un ojo necesita una cabeza. Añádala primero.</translation>
    </message>
    <message>
        <source>A feather needs a wing. Add that first.</source>
        <translation>Una pluma necesita un ala. Añádala primero.</translation>
    </message>
    <message>
        <source>A skeleton has one spine, from which the other parts hang. Only its joints can change.</source>
        <translation>Un esqueleto tiene una columna, de la que cuelgan las demás partes. Solo pueden cambiar sus huesos.</translation>
    </message>
    <message>
        <source>There is a bone at that place already. Choose one farther out on the limb.</source>
        <translation>Ya hay un hueso en ese lugar. Elija otro más hacia el final de la extremidad.</translation>
    </message>
    <message>
        <source>“%1” has no skeleton to give controls to. Use Auto-Rig first.</source>
        <translation>«%1» no tiene esqueleto al que dar controles. Use primero Auto-Rig.</translation>
    </message>
    <message>
        <source>“%1” stays on FK in “%2”, since IK cannot play its motion there. It may go beyond its joints&apos; limits.</source>
        <translation>«%1» sigue en FK en «%2», porque la IK no puede reproducir allí su movimiento. Quizá supere los límites de sus huesos.</translation>
    </message>
    <message>
        <source>That cycle needs legs. If it has some, give them that part on the Parts page; else try swim or slither.</source>
        <translation>Ese ciclo necesita patas. Si las tiene, asígneles esa parte en la página Partes; si no, pruebe nadar o reptar.</translation>
    </message>
    <message>
        <source>That cycle needs a spine or a tail of three joints or more.</source>
        <translation>Ese ciclo necesita una columna o una cola de tres huesos o más.</translation>
    </message>
    <message>
        <source>Flying needs wings. If it has some, give them that part on the Parts page.</source>
        <translation>Volar necesita alas. Si las tiene, asígneles esa parte en la página Partes.</translation>
    </message>
    <message>
        <source>A character&apos;s settings for retargeting are damaged.</source>
        <translation>Los ajustes de retarget de un personaje están dañados.</translation>
    </message>
    <message>
        <source>A driver is damaged, or names a node that is missing.</source>
        <translation>Un controlador está dañado o nombra un nodo que falta.</translation>
    </message>
    <message>
        <source>The selection set “%1” names a node that is missing.</source>
        <translation>El conjunto de selección «%1» nombra un nodo que falta.</translation>
    </message>
    <message>
        <source>The snapshots of the weights were carried over to the new joints.</source>
        <translation>Las instantáneas de los pesos se trasladaron a los nuevos huesos.</translation>
    </message>
    <message>
        <source>Swing of %1</source>
        <translation>Balanceo de %1</translation>
    </message>
    <message>
        <source>Twist of %1</source>
        <translation>Torsión de %1</translation>
    </message>
    <message>
        <source>Pose of %1</source>
        <translation>Pose de %1</translation>
    </message>
    <message>
        <source>Position of %1</source>
        <translation>Posición de %1</translation>
    </message>
    <message>
        <source>Turn of %1</source>
        <translation>Giro de %1</translation>
    </message>
    <message>
        <source>Scale of %1</source>
        <translation>Escala de %1</translation>
    </message>
    <message>
        <source>“%1” is too large to shape. Check the scales above it.</source>
        <translation>«%1» es demasiado grande para darle forma. Revise las escalas superiores.</translation>
    </message>
    <message>
        <source>“%1” has no shape named “%2”.</source>
        <translation>«%1» no tiene ninguna forma llamada «%2».</translation>
    </message>
    <message>
        <source>“%1” uses dual quaternion skinning, which game engines lack. With new weights and %2 helper joints it strays from that by at most %3% of its size in hard poses, instead of %4%.</source>
        <translation>«%1» usa deformación por cuaterniones duales, que los motores de juego no tienen. Con pesos nuevos y %2 huesos auxiliares se desvía como mucho un %3 % de su tamaño en poses difíciles, en vez de un %4 %.</translation>
    </message>
    <message>
        <source>“%1” has no skin to improve. Bind first.</source>
        <translation>«%1» no tiene piel que mejorar. Vincule primero.</translation>
    </message>
    <message>
        <source>“%1” has %2 helper joints and %3 corrective shapes. In hard poses its flesh loses %4% of its thickness instead of %5%, and gains %6% instead of %7%.</source>
        <translation>«%1» tiene %2 huesos auxiliares y %3 formas correctivas. En poses difíciles pierde un %4 % de su grosor en vez de un %5 %, y gana un %6 % en vez de un %7 %.</translation>
    </message>
    <message>
        <source>“%1” uses dual quaternion skinning, and is skinned linearly instead. %2</source>
        <translation>«%1» usa deformación por cuaterniones duales, y se deforma linealmente en su lugar. %2</translation>
    </message>
    <message>
        <source>Row %1 has more cells than there are headings.</source>
        <translation>La fila %1 tiene más celdas que encabezados.</translation>
    </message>
    <message>
        <source>It needs a row of the shapes&apos; names, and rows of numbers under it.</source>
        <translation>Necesita una fila con los nombres de las formas y filas de números debajo.</translation>
    </message>
    <message>
        <source>Two columns are headed “%1”.</source>
        <translation>Hay dos columnas llamadas «%1».</translation>
    </message>
    <message>
        <source>“%1” in row %2, under “%3”, is not a number.</source>
        <translation>«%1», en la fila %2 bajo «%3», no es un número.</translation>
    </message>
    <message>
        <source>Row %1 is earlier than the one before it.</source>
        <translation>La fila %1 es anterior a la que la precede.</translation>
    </message>
    <message>
        <source>Its times span more than a day. Head a column of milliseconds “ms”.</source>
        <translation>Sus tiempos abarcan más de un día. Titule «ms» una columna de milisegundos.</translation>
    </message>
    <message>
        <source>Arm space, which is remembered</source>
        <translation>Separación de brazos, que se recuerda</translation>
    </message>
    <message>
        <source>How far each foot goes outwards, which is remembered</source>
        <translation>Cuánto sale cada pie hacia fuera, que se recuerda</translation>
    </message>
    <message>
        <source>The saved pose that answers to a take&apos;s standing pose, which is remembered</source>
        <translation>La pose guardada que equivale a la pose de pie de una toma, que se recuerda</translation>
    </message>
    <message>
        <source>Go back to the bind pose</source>
        <translation>Volver a la pose de enlace</translation>
    </message>
    <message>
        <source>Clear Limbs</source>
        <translation>Despejar extremidades</translation>
    </message>
    <message>
        <source>Keeps a person&apos;s arms out of the body, the legs out of each other and the soles on the floor, by as little as it takes.</source>
        <translation>Mantiene los brazos fuera del cuerpo, las piernas separadas y las suelas en el suelo, con el menor cambio posible.</translation>
    </message>
    <message>
        <source>More arm space</source>
        <translation>Más separación de brazos</translation>
    </message>
    <message>
        <source>A wider stance</source>
        <translation>Pies más separados</translation>
    </message>
    <message>
        <source>Clearing limbs needs a person with a skin, and “%1” is not one.</source>
        <translation>Despejar extremidades necesita una persona con piel, y «%1» no lo es.</translation>
    </message>
    <message>
        <source>In “%1” the character is %2 times its size at rest. Its skins were bound at another scale than its joints have.</source>
        <translation>En «%1» el personaje mide %2 veces su tamaño en reposo. Sus pieles se enlazaron a otra escala que la de sus huesos.</translation>
    </message>
    <message>
        <source>In “%1” the character goes backwards, and the take does not. Use Swap Left and Right on the Parts page, and retarget again.</source>
        <translation>En «%1» el personaje va hacia atrás y la toma no. Use Intercambiar izquierda y derecha en la página Partes y repita el retarget.</translation>
    </message>
    <message>
        <source>In “%1” the joint “%2” is left behind. Pair it in the joint map, or give it a parent that moves.</source>
        <translation>En «%1» el hueso «%2» se queda atrás. Emparéjelo en el mapa de huesos o dele un padre que se mueva.</translation>
    </message>
    <message>
        <source>“%1” jumps near frame %2, and its take does not. Check the joint map and the contacts there.</source>
        <translation>«%1» salta cerca del fotograma %2 y su toma no. Revise allí el mapa de huesos y los contactos.</translation>
    </message>
    <message>
        <source>Keep limbs out of the body</source>
        <translation>Extremidades fuera del cuerpo</translation>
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
        <translation>Cuánto puede desviarse la piel; más da menos claves</translation>
    </message>
    <message>
        <source>Create Controls</source>
        <translation>Crear controles</translation>
    </message>
    <message>
        <source>Builds an animator&apos;s rig from the character&apos;s parts, and puts its clips onto it.</source>
        <translation>Construye un rig de animación a partir de las partes del personaje y pasa sus clips a él.</translation>
    </message>
    <message>
        <source>Clips that are there play as</source>
        <translation>Los clips existentes se reproducen como</translation>
    </message>
    <message>
        <source>Bake to IK or FK</source>
        <translation>Hornear a IK o FK</translation>
    </message>
    <message>
        <source>Hands limbs over to their IK controls or their joints, in whole clips or a range, keyed to play the same.</source>
        <translation>Pasa las extremidades a sus controles IK o a sus huesos, en clips enteros o en un rango, con el mismo movimiento.</translation>
    </message>
    <message>
        <source>Clips; none is all</source>
        <translation>Clips; ninguno son todos</translation>
    </message>
    <message>
        <source>A control or joint of each limb; none is all</source>
        <translation>Un control o hueso de cada extremidad; ninguno son todas</translation>
    </message>
    <message>
        <source>There is no IK chain to bake. Use Create Controls or Add IK first.</source>
        <translation>No hay cadena IK que hornear. Cree controles o añada IK primero.</translation>
    </message>
    <message>
        <source>That range is no part of “%1”.</source>
        <translation>Ese rango no forma parte de «%1».</translation>
    </message>
    <message>
        <source>Bake and Remove Controls</source>
        <translation>Hornear y quitar controles</translation>
    </message>
    <message>
        <source>Deletes the character&apos;s controls, after baking what they do into the joints&apos; own keys.</source>
        <translation>Borra los controles del personaje tras hornear lo que hacen en las claves de los huesos.</translation>
    </message>
    <message>
        <source>“%1” has no controls.</source>
        <translation>«%1» no tiene controles.</translation>
    </message>
    <message>
        <source>Change Control Shape</source>
        <translation>Cambiar forma del control</translation>
    </message>
    <message>
        <source>Gives nodes an outline to take hold of, changes it or removes it.</source>
        <translation>Da a los nodos un contorno por el que tomarlos, lo cambia o lo quita.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Rombo</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Brújula</translation>
    </message>
    <message>
        <source>Centre, from the node</source>
        <translation>Centro, desde el nodo</translation>
    </message>
    <message>
        <source>Colour, as red, green and blue</source>
        <translation>Color, como rojo, verde y azul</translation>
    </message>
    <message>
        <source>Go back to its side&apos;s colour</source>
        <translation>Volver al color de su lado</translation>
    </message>
    <message>
        <source>Lock Channels</source>
        <translation>Bloquear canales</translation>
    </message>
    <message>
        <source>Keeps posing by hand from moving, turning or scaling nodes.</source>
        <translation>Impide mover, girar o escalar los nodos al posar a mano.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Desfase</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Save Selection</source>
        <translation>Guardar selección</translation>
    </message>
    <message>
        <source>Keeps some nodes as a set that one click selects.</source>
        <translation>Guarda unos nodos como un conjunto que se selecciona con un clic.</translation>
    </message>
    <message>
        <source>Delete Selection Set</source>
        <translation>Borrar conjunto de selección</translation>
    </message>
    <message>
        <source>Forgets a selection set. Its nodes stay.</source>
        <translation>Olvida un conjunto de selección. Sus nodos se quedan.</translation>
    </message>
    <message>
        <source>There is no selection set named “%1”.</source>
        <translation>No hay ningún conjunto de selección llamado «%1».</translation>
    </message>
    <message>
        <source>Add Swinging Chains</source>
        <translation>Añadir cadenas oscilantes</translation>
    </message>
    <message>
        <source>Lays chains of joints through hair, a skirt or a cape, weights it to them, and gives them springs and the body colliders.</source>
        <translation>Coloca cadenas de huesos en el pelo, una falda o una capa, le asigna sus pesos, y les da resortes, y colisiones al cuerpo.</translation>
    </message>
    <message>
        <source>Meshes; none means the selected vertices</source>
        <translation>Mallas; sin ninguna, los vértices seleccionados</translation>
    </message>
    <message>
        <source>Chains; 0 means as many as suit it</source>
        <translation>Cadenas; 0 significa las que convengan</translation>
    </message>
    <message>
        <source>Joints in each</source>
        <translation>Huesos en cada una</translation>
    </message>
    <message>
        <source>Fit colliders to the body</source>
        <translation>Ajustar colisiones al cuerpo</translation>
    </message>
    <message>
        <source>Select the hair, skirt or cape first: its mesh, or its vertices.</source>
        <translation>Seleccione primero el pelo, la falda o la capa: su malla o sus vértices.</translation>
    </message>
    <message>
        <source>That is the whole character. Select only the piece that should swing.</source>
        <translation>Eso es todo el personaje. Seleccione solo la pieza que debe oscilar.</translation>
    </message>
    <message>
        <source>The piece is neither slender nor hanging, so no chain can be laid through it.</source>
        <translation>La pieza no es alargada ni cuelga, así que no se puede colocar una cadena en ella.</translation>
    </message>
    <message>
        <source>Chains added: %1, with %2 joints each.</source>
        <translation>Cadenas añadidas: %1, con %2 huesos cada una.</translation>
    </message>
    <message>
        <source>Keys a number of a constraint, such as an IK blend, a foot roll in degrees or a hand&apos;s curl.</source>
        <translation>Fija una clave de un valor de una restricción, como la mezcla IK, el balanceo del pie en grados o el cierre de una mano.</translation>
    </message>
    <message>
        <source>The IK target, or the node that aims, shares or curls</source>
        <translation>El objetivo IK, o el nodo que apunta, reparte o se cierra</translation>
    </message>
    <message>
        <source>Foot bank</source>
        <translation>Ladeo pie</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Estiramiento</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>Cierre</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Clip; none sets an aim, a share or a stretch for all</source>
        <translation>Clip; ninguno fija un apuntado, reparto o estiramiento para todos</translation>
    </message>
    <message>
        <source>Use Switch Parent to change what a node follows.</source>
        <translation>Use Cambiar de padre para cambiar a qué sigue un nodo.</translation>
    </message>
    <message>
        <source>Removes a node&apos;s aim, share, other parents or curl, with their keys.</source>
        <translation>Quita el apuntado, el reparto, los otros padres o el cierre de un nodo, con sus claves.</translation>
    </message>
    <message>
        <source>Along a curve</source>
        <translation>Por una curva</translation>
    </message>
    <message>
        <source>Stretch, where a clip has no keys for it</source>
        <translation>Estiramiento, donde un clip no tiene claves para él</translation>
    </message>
    <message>
        <source>Keep to the joints&apos; limits</source>
        <translation>Respetar los límites de los huesos</translation>
    </message>
    <message>
        <source>Carry the later motion over too</source>
        <translation>Pasar también el movimiento posterior</translation>
    </message>
    <message>
        <source>Each node&apos;s foot bank</source>
        <translation>Ladeo del pie de cada nodo</translation>
    </message>
    <message>
        <source>Each node&apos;s stretch</source>
        <translation>Estiramiento de cada nodo</translation>
    </message>
    <message>
        <source>Each node&apos;s curl</source>
        <translation>Cierre de cada nodo</translation>
    </message>
    <message>
        <source>Each node&apos;s spread</source>
        <translation>Apertura de cada nodo</translation>
    </message>
    <message>
        <source>The parts must include exactly one spine.</source>
        <translation>Las partes deben incluir exactamente una columna.</translation>
    </message>
    <message>
        <source>Body plan found: %1.</source>
        <translation>Tipo de cuerpo detectado: %1.</translation>
    </message>
    <message>
        <source>No tail was found. Add one as a part.</source>
        <translation>No se encontró ninguna cola. Añada una como parte.</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Ave</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Pez</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpiente</translation>
    </message>
    <message>
        <source>Insect</source>
        <translation>Insecto</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Araña</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragón</translation>
    </message>
    <message>
        <source>Other creature</source>
        <translation>Otra criatura</translation>
    </message>
    <message>
        <source>Template; unset means the body plan that is found</source>
        <translation>Plantilla; sin definir, el tipo de cuerpo detectado</translation>
    </message>
    <message>
        <source>Fingers on each hand, with the thumb; 0 means as found</source>
        <translation>Dedos de cada mano, con el pulgar; 0, los detectados</translation>
    </message>
    <message>
        <source>Joints in the spine; 0 means as found</source>
        <translation>Huesos de la columna; 0, los detectados</translation>
    </message>
    <message>
        <source>Joints in the neck; 0 means as found</source>
        <translation>Huesos del cuello; 0, los detectados</translation>
    </message>
    <message>
        <source>Joints in the tail; 0 means as found</source>
        <translation>Huesos de la cola; 0, los detectados</translation>
    </message>
    <message>
        <source>Stance of legs</source>
        <translation>Postura de las patas</translation>
    </message>
    <message>
        <source>A jaw and eyes, where the mesh has them</source>
        <translation>Mandíbula y ojos, si la malla los tiene</translation>
    </message>
    <message>
        <source>It faces the other way than it seems to</source>
        <translation>Mira en sentido contrario al que parece</translation>
    </message>
    <message>
        <source>Parts, each a type, a side and points; none means those found</source>
        <translation>Partes, cada una con tipo, lado y puntos; si no se indican, las detectadas</translation>
    </message>
    <message>
        <source>Markers and a file&apos;s skeleton go only with the biped or quadruped template, and not with parts.</source>
        <translation>Los marcadores y el esqueleto de un archivo solo sirven con la plantilla biped o quadruped, y no con partes.</translation>
    </message>
    <message>
        <source>“%1” is in no part of the body.</source>
        <translation>«%1» no pertenece a ninguna parte del cuerpo.</translation>
    </message>
    <message>
        <source>Add Part</source>
        <translation>Añadir parte</translation>
    </message>
    <message>
        <source>Fits a part into the limb at a place on a rigged character, or into each limb that has no bones.</source>
        <translation>Ajusta una parte a la extremidad que hay en un lugar de un personaje con rig, o a cada extremidad sin huesos.</translation>
    </message>
    <message>
        <source>A place on the limb; unset means wherever the mesh has one</source>
        <translation>Un lugar de la extremidad; sin definir, donde la malla tenga una</translation>
    </message>
    <message>
        <source>Joints; 0 means as the shape suggests</source>
        <translation>Huesos; 0, según la forma</translation>
    </message>
    <message>
        <source>Also its mirror image, where the mesh has one</source>
        <translation>También su reflejo, si la malla lo tiene</translation>
    </message>
    <message>
        <source>Say which type of part to add at that place.</source>
        <translation>Indique qué tipo de parte añadir en ese lugar.</translation>
    </message>
    <message>
        <source>No such limb without bones was found in the mesh. Give a place on it.</source>
        <translation>No se encontró en la malla ninguna extremidad así sin huesos. Indique un lugar de ella.</translation>
    </message>
    <message>
        <source>Change Part</source>
        <translation>Cambiar parte</translation>
    </message>
    <message>
        <source>Gives a part of a rigged character another type, stance or number of joints.</source>
        <translation>Da a una parte de un personaje con rig otro tipo, postura o número de huesos.</translation>
    </message>
    <message>
        <source>A joint of each part</source>
        <translation>Un hueso de cada parte</translation>
    </message>
    <message>
        <source>Joints; 0 leaves them</source>
        <translation>Huesos; 0 no los cambia</translation>
    </message>
    <message>
        <source>Remove Part</source>
        <translation>Quitar parte</translation>
    </message>
    <message>
        <source>Deletes a part and the joints under it. Their weights go to the joint that it hung from.</source>
        <translation>Elimina una parte y los huesos que cuelgan de ella. Sus pesos pasan al hueso del que colgaba.</translation>
    </message>
    <message>
        <source>Name Chain</source>
        <translation>Nombrar cadena</translation>
    </message>
    <message>
        <source>Names and numbers joints, with the prefix, side and digits that the character&apos;s others have.</source>
        <translation>Nombra y numera huesos con el prefijo, el lado y los dígitos de los demás del personaje.</translation>
    </message>
    <message>
        <source>The joints of a chain must be of one character.</source>
        <translation>Los huesos de una cadena deben ser de un solo personaje.</translation>
    </message>
    <message>
        <source>There is no skeleton to add to. Rig the character first.</source>
        <translation>No hay esqueleto al que añadir. Cree primero el rig del personaje.</translation>
    </message>
    <message>
        <source>The snapshots of “%1” went with its weights. Undo brings them back.</source>
        <translation>Las instantáneas de «%1» se eliminaron con sus pesos. Deshacer las recupera.</translation>
    </message>
    <message>
        <source>That channel of “%1” is locked. The Controls page of the Rig workspace unlocks it.</source>
        <translation>Ese canal de «%1» está bloqueado. Se desbloquea en la página Controles del espacio Rig.</translation>
    </message>
    <message>
        <source>Give a mesh or a file to take from, and not both.</source>
        <translation>Indique una malla o un archivo de origen, no ambos.</translation>
    </message>
    <message>
        <source>The character has no shapes for these curves, so they were left out: %1.</source>
        <translation>El personaje no tiene formas para estas curvas, así que se omitieron: %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a table of curves.</source>
        <translation>«%1» no se puede leer como tabla de curvas.</translation>
    </message>
    <message>
        <source>The amounts go above %1, so they were taken as percent.</source>
        <translation>Las cantidades superan %1, así que se tomaron como porcentajes.</translation>
    </message>
    <message>
        <source>Shape from Mesh</source>
        <translation>Forma desde malla</translation>
    </message>
    <message>
        <source>Makes a shape of how a remodelled copy differs from the character&apos;s mesh. The copy has to have the same triangles.</source>
        <translation>Crea una forma con la diferencia entre una copia remodelada y la malla del personaje. La copia debe tener los mismos triángulos.</translation>
    </message>
    <message>
        <source>The copy</source>
        <translation>La copia</translation>
    </message>
    <message>
        <source>Or a file of copies</source>
        <translation>O un archivo de copias</translation>
    </message>
    <message>
        <source>Meshes; none means all that are visible</source>
        <translation>Mallas; si no se indican, todas las visibles</translation>
    </message>
    <message>
        <source>Name; a shape of that name is replaced</source>
        <translation>Nombre; se sustituye la forma que lo tenga</translation>
    </message>
    <message>
        <source>“%1” does not have the triangles of any of the meshes, in their order. For another mesh&apos;s own shapes, use Transfer Shapes.</source>
        <translation>«%1» no tiene los triángulos de ninguna de las mallas en su orden. Para las formas de otra malla, use Transferir formas.</translation>
    </message>
    <message>
        <source>“%1” does not differ from the mesh.</source>
        <translation>«%1» no difiere de la malla.</translation>
    </message>
    <message>
        <source>Transfer Shapes</source>
        <translation>Transferir formas</translation>
    </message>
    <message>
        <source>Gives meshes, such as clothes or a beard, the shapes of other meshes or of a file, where they lie near them at rest.</source>
        <translation>Da a mallas como la ropa o una barba las formas de otras mallas o de un archivo, donde quedan cerca en reposo.</translation>
    </message>
    <message>
        <source>Or from a file</source>
        <translation>O desde un archivo</translation>
    </message>
    <message>
        <source>Shapes to take or replace; none means all that are lacking</source>
        <translation>Formas que tomar o sustituir; si no se indican, todas las que faltan</translation>
    </message>
    <message>
        <source>There are no shapes to take from there.</source>
        <translation>Ahí no hay formas que tomar.</translation>
    </message>
    <message>
        <source>There is no shape named “%1” to take.</source>
        <translation>No hay ninguna forma llamada «%1» que tomar.</translation>
    </message>
    <message>
        <source>No shape was transferred. The meshes have them already, or lie too far from what they move.</source>
        <translation>No se transfirió ninguna forma. Las mallas ya las tienen o están demasiado lejos de lo que mueven.</translation>
    </message>
    <message>
        <source>Shapes transferred: %1.</source>
        <translation>Formas transferidas: %1.</translation>
    </message>
    <message>
        <source>Import Shape Animation</source>
        <translation>Importar animación de formas</translation>
    </message>
    <message>
        <source>Makes a clip of the curves in a CSV, such as Live Link Face&apos;s, or in a model. They go to the shapes of the same names.</source>
        <translation>Crea un clip con las curvas de un CSV, como los de Live Link Face, o de un modelo. Van a las formas del mismo nombre.</translation>
    </message>
    <message>
        <source>A clip to add them to, from its start</source>
        <translation>Un clip al que añadirlas, desde su inicio</translation>
    </message>
    <message>
        <source>Rate of the table&apos;s frames or timecodes</source>
        <translation>Frecuencia de los fotogramas o códigos de tiempo de la tabla</translation>
    </message>
    <message>
        <source>“%1” animates no shape.</source>
        <translation>«%1» no anima ninguna forma.</translation>
    </message>
    <message>
        <source>The character has no shape for any of the curves in “%1”: %2.</source>
        <translation>El personaje no tiene forma para ninguna de las curvas de «%1»: %2.</translation>
    </message>
    <message>
        <source>The curves go on after the end of “%1”.</source>
        <translation>Las curvas continúan tras el final de «%1».</translation>
    </message>
    <message>
        <source>Driver, counted from 0</source>
        <translation>Conductor, contado desde 0</translation>
    </message>
    <message>
        <source>There is no driver %1. “sinew-cli info” lists them.</source>
        <translation>No existe el conductor %1. «sinew-cli info» los enumera.</translation>
    </message>
    <message>
        <source>An axis needs a length.</source>
        <translation>Un eje necesita longitud.</translation>
    </message>
    <message>
        <source>No shape was given.</source>
        <translation>No se indicó ninguna forma.</translation>
    </message>
    <message>
        <source>Those joints are at rest. Put them in the pose to store first.</source>
        <translation>Esos huesos están en reposo. Primero póngalos en la pose que quiere guardar.</translation>
    </message>
    <message>
        <source>Only a pose is read from several nodes.</source>
        <translation>Solo una pose se lee de varios nodos.</translation>
    </message>
    <message>
        <source>Give an output for each input, and either no slopes or one for each.</source>
        <translation>Indique una salida por entrada, y ninguna pendiente o una por cada una.</translation>
    </message>
    <message>
        <source>The inputs of a driver&apos;s curve have to rise.</source>
        <translation>Las entradas de la curva de un conductor deben ser crecientes.</translation>
    </message>
    <message>
        <source>What this driver reads has no axis.</source>
        <translation>Lo que lee este conductor no tiene eje.</translation>
    </message>
    <message>
        <source>Add Driver</source>
        <translation>Añadir conductor</translation>
    </message>
    <message>
        <source>Makes a joint&apos;s angle, a pose, a control&apos;s position or some shapes&apos; amounts drive a shape or a joint. It is whole in the present pose, and nothing at rest.</source>
        <translation>Hace que el ángulo de un hueso, una pose, la posición de un control o las cantidades de unas formas conduzcan una forma o un hueso. Actúa del todo en la pose actual y nada en reposo.</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Lee</translation>
    </message>
    <message>
        <source>A joint&apos;s swing</source>
        <translation>El balanceo de un hueso</translation>
    </message>
    <message>
        <source>A joint&apos;s twist</source>
        <translation>La torsión de un hueso</translation>
    </message>
    <message>
        <source>Nearness to this pose</source>
        <translation>La cercanía a esta pose</translation>
    </message>
    <message>
        <source>A control&apos;s position</source>
        <translation>La posición de un control</translation>
    </message>
    <message>
        <source>Shapes&apos; amounts</source>
        <translation>Las cantidades de formas</translation>
    </message>
    <message>
        <source>The nodes that it reads</source>
        <translation>Los nodos que lee</translation>
    </message>
    <message>
        <source>Or the shapes whose amounts it multiplies</source>
        <translation>O las formas cuyas cantidades multiplica</translation>
    </message>
    <message>
        <source>The node&apos;s own axis to read, if not that of the present pose</source>
        <translation>El eje propio del nodo que se lee, si no es el de la pose actual</translation>
    </message>
    <message>
        <source>The reading at which it is whole, in degrees or metres</source>
        <translation>La lectura con la que actúa del todo, en grados o metros</translation>
    </message>
    <message>
        <source>The shape that it drives</source>
        <translation>La forma que conduce</translation>
    </message>
    <message>
        <source>Or the joint</source>
        <translation>O el hueso</translation>
    </message>
    <message>
        <source>What it changes of the joint</source>
        <translation>Lo que cambia del hueso</translation>
    </message>
    <message>
        <source>Along or about, in the joint&apos;s own axes</source>
        <translation>Dirección o eje de giro, en los ejes propios del hueso</translation>
    </message>
    <message>
        <source>What it adds when whole: an amount, degrees, metres or a share</source>
        <translation>Lo que suma al actuar del todo: una cantidad, grados, metros o una fracción</translation>
    </message>
    <message>
        <source>Give a shape or a joint to drive, and not both.</source>
        <translation>Indique una forma o un hueso que conducir, no ambos.</translation>
    </message>
    <message>
        <source>A driver adds nothing at rest, so it cannot be whole at 0.</source>
        <translation>Un conductor no suma nada en reposo, así que no puede actuar del todo en 0.</translation>
    </message>
    <message>
        <source>“%1” cannot drive itself.</source>
        <translation>«%1» no puede conducirse a sí mismo.</translation>
    </message>
    <message>
        <source>Change Driver</source>
        <translation>Cambiar conductor</translation>
    </message>
    <message>
        <source>Changes a driver&apos;s curve or its axes, or mutes it. Angles are in degrees.</source>
        <translation>Cambia la curva o los ejes de un conductor, o lo silencia. Los ángulos van en grados.</translation>
    </message>
    <message>
        <source>What is read at each point of the curve, rising</source>
        <translation>Lo que se lee en cada punto de la curva, en orden creciente</translation>
    </message>
    <message>
        <source>What it adds there</source>
        <translation>Lo que suma ahí</translation>
    </message>
    <message>
        <source>The slope at each point; none makes the curve smooth</source>
        <translation>La pendiente en cada punto; sin ellas, la curva es suave</translation>
    </message>
    <message>
        <source>The slope after each point, if another</source>
        <translation>La pendiente tras cada punto, si es otra</translation>
    </message>
    <message>
        <source>Go on beyond the ends</source>
        <translation>Seguir más allá de los extremos</translation>
    </message>
    <message>
        <source>The node&apos;s own axis to read</source>
        <translation>El eje propio del nodo que se lee</translation>
    </message>
    <message>
        <source>A shape has no direction.</source>
        <translation>Una forma no tiene dirección.</translation>
    </message>
    <message>
        <source>Mirror Driver</source>
        <translation>Reflejar conductor</translation>
    </message>
    <message>
        <source>Gives the other side the same driver.</source>
        <translation>Da el mismo conductor al otro lado.</translation>
    </message>
    <message>
        <source>What this driver reads or drives has no twin on the other side. Mirror that first.</source>
        <translation>Lo que este conductor lee o conduce no tiene gemelo en el otro lado. Refléjelo primero.</translation>
    </message>
    <message>
        <source>Remove Driver</source>
        <translation>Quitar conductor</translation>
    </message>
    <message>
        <source>Removes a driver. What it drove stays.</source>
        <translation>Quita un conductor. Lo que conducía se conserva.</translation>
    </message>
    <message>
        <source>Add Face Controls</source>
        <translation>Añadir controles faciales</translation>
    </message>
    <message>
        <source>Adds controls that blink and open the jaw, by joints or by shapes, and makes the lids follow the eyes.</source>
        <translation>Añade controles para parpadear y abrir la mandíbula, con huesos o formas, y hace que los párpados sigan a los ojos.</translation>
    </message>
    <message>
        <source>Use joints where there are shapes too</source>
        <translation>Usar huesos aunque haya formas</translation>
    </message>
    <message>
        <source>A jaw joint opens by</source>
        <translation>La mandíbula se abre</translation>
    </message>
    <message>
        <source>Lid joints follow the eyes by</source>
        <translation>Los párpados siguen a los ojos en</translation>
    </message>
    <message>
        <source>No face was found. It needs a jaw or eyelid joints, or shapes with names such as eyeBlinkLeft and jawOpen.</source>
        <translation>No se encontró ninguna cara. Necesita huesos de mandíbula o párpados, o formas con nombres como eyeBlinkLeft y jawOpen.</translation>
    </message>
    <message>
        <source>Sculpt</source>
        <translation>Esculpir</translation>
    </message>
    <message>
        <source>Sculpts a shape on the visible meshes, as they are posed. With no shape named, it sculpts a corrective for the pose, and sets up its driver.</source>
        <translation>Esculpe una forma en las mallas visibles, tal como están posadas. Si no se indica ninguna, esculpe una correctiva para la pose y crea su conductor.</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>Agarrar</translation>
    </message>
    <message>
        <source>Inflate</source>
        <translation>Inflar</translation>
    </message>
    <message>
        <source>Deflate</source>
        <translation>Desinflar</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Aplanar</translation>
    </message>
    <message>
        <source>Sculpt the other side too</source>
        <translation>Esculpir también el otro lado</translation>
    </message>
    <message>
        <source>Centres of the dabs; Grab drags the first to the last</source>
        <translation>Centros de las pinceladas; Agarrar arrastra el primero hasta el último</translation>
    </message>
    <message>
        <source>Joints that drive the corrective; none means those that bend there</source>
        <translation>Huesos que conducen la correctiva; si no se indican, los que se doblan ahí</translation>
    </message>
    <message>
        <source>A stroke needs at least one dab.</source>
        <translation>Un trazo necesita al menos una pincelada.</translation>
    </message>
    <message>
        <source>The stroke moved no vertex. Check its place and its radius.</source>
        <translation>El trazo no movió ningún vértice. Revise su posición y su radio.</translation>
    </message>
    <message>
        <source>“%1” does not show here. Raise its slider, or go to a frame where it shows.</source>
        <translation>«%1» no se ve aquí. Suba su deslizador o vaya a un fotograma donde se vea.</translation>
    </message>
    <message>
        <source>A corrective needs a joint that is bent. Pose one first, or name a shape to sculpt.</source>
        <translation>Una correctiva necesita un hueso doblado. Pose uno primero o indique una forma que esculpir.</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>There is no visible mesh to shape.</source>
        <translation>No hay ninguna malla visible a la que dar forma.</translation>
    </message>
    <message>
        <source>The meshes of a shape have to be one character&apos;s.</source>
        <translation>Las mallas de una forma deben ser de un mismo personaje.</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>Nueva forma</translation>
    </message>
    <message>
        <source>Adds a shape that moves nothing yet, to sculpt.</source>
        <translation>Añade una forma que aún no mueve nada, para esculpirla.</translation>
    </message>
    <message>
        <source>Meshes; none means the largest</source>
        <translation>Mallas; si no se indican, la mayor</translation>
    </message>
    <message>
        <source>Set Shapes</source>
        <translation>Ajustar formas</translation>
    </message>
    <message>
        <source>Sets how much of some shapes shows, on every mesh that has them: at rest, or with keys in a clip.</source>
        <translation>Ajusta cuánto se ven unas formas en todas las mallas que las tienen: en reposo o con claves en un clip.</translation>
    </message>
    <message>
        <source>Amounts: one for each shape, or one for all</source>
        <translation>Cantidades: una por forma o una para todas</translation>
    </message>
    <message>
        <source>Give one amount for each shape, or one for all.</source>
        <translation>Indique una cantidad por forma o una para todas.</translation>
    </message>
    <message>
        <source>Rename Shape</source>
        <translation>Renombrar forma</translation>
    </message>
    <message>
        <source>Renames a shape. Its keys and drivers stay.</source>
        <translation>Cambia el nombre de una forma. Conserva sus claves y conductores.</translation>
    </message>
    <message>
        <source>Only on these meshes, to part them from the others</source>
        <translation>Solo en estas mallas, para separarlas de las demás</translation>
    </message>
    <message>
        <source>“%1” has a shape named “%2” already.</source>
        <translation>«%1» ya tiene una forma llamada «%2».</translation>
    </message>
    <message>
        <source>Group Shapes</source>
        <translation>Agrupar formas</translation>
    </message>
    <message>
        <source>Lists shapes under a heading of your own. With none, their names decide.</source>
        <translation>Muestra las formas bajo un título propio. Sin él, deciden sus nombres.</translation>
    </message>
    <message>
        <source>Duplicate Shape</source>
        <translation>Duplicar forma</translation>
    </message>
    <message>
        <source>Adds a copy of a shape, without its keys and drivers.</source>
        <translation>Añade una copia de una forma, sin sus claves ni conductores.</translation>
    </message>
    <message>
        <source>Mirror Shape</source>
        <translation>Reflejar forma</translation>
    </message>
    <message>
        <source>Makes a shape&apos;s twin on the other side its mirror image, with the same drivers. A twin that is missing is added.</source>
        <translation>Convierte la gemela de una forma en su reflejo, con los mismos conductores. Si falta, se añade.</translation>
    </message>
    <message>
        <source>Name of the twin, if not the usual one</source>
        <translation>Nombre de la gemela, si no es el habitual</translation>
    </message>
    <message>
        <source>“%1” moves nothing yet.</source>
        <translation>«%1» aún no mueve nada.</translation>
    </message>
    <message>
        <source>Split into Left and Right</source>
        <translation>Dividir en izquierda y derecha</translation>
    </message>
    <message>
        <source>Adds a shape&apos;s left and right halves as shapes of their own. Together they make the whole.</source>
        <translation>Añade las mitades izquierda y derecha de una forma como formas propias. Juntas dan la forma entera.</translation>
    </message>
    <message>
        <source>Width of the blend at the middle</source>
        <translation>Anchura de la transición en el centro</translation>
    </message>
    <message>
        <source>“%1” is of one side already.</source>
        <translation>«%1» ya es de un solo lado.</translation>
    </message>
    <message>
        <source>Delete Shapes</source>
        <translation>Eliminar formas</translation>
    </message>
    <message>
        <source>Deletes shapes with their keys and drivers.</source>
        <translation>Elimina formas con sus claves y conductores.</translation>
    </message>
    <message>
        <source>Much of the skin that “%1” took might belong to “%2”. Bend both, and paint what is wrong.</source>
        <translation>Gran parte de la piel que tomó «%1» podría pertenecer a «%2». Doble ambos y pinte lo que esté mal.</translation>
    </message>
    <message>
        <source>Much of the skin that “%1” took has no bone inside it. Bend it, and paint what is wrong.</source>
        <translation>Gran parte de la piel que tomó «%1» no tiene ningún hueso dentro. Dóblelo y pinte lo que esté mal.</translation>
    </message>
    <message>
        <source>Improve Skin</source>
        <translation>Mejorar piel</translation>
    </message>
    <message>
        <source>Refits the weights, with helper joints and corrective shapes, so that bent and twisted flesh keeps its thickness in any engine.</source>
        <translation>Reajusta los pesos, con huesos auxiliares y formas correctivas, para que el cuerpo conserve su grosor al doblarse y torcerse en cualquier motor.</translation>
    </message>
    <message>
        <source>Most helper joints</source>
        <translation>Máximo de huesos auxiliares</translation>
    </message>
    <message>
        <source>Most corrective shapes</source>
        <translation>Máximo de formas correctivas</translation>
    </message>
    <message>
        <source>Most joints to a vertex</source>
        <translation>Máximo de huesos por vértice</translation>
    </message>
    <message>
        <source>Helpers may move and scale</source>
        <translation>Los auxiliares pueden moverse y escalarse</translation>
    </message>
    <message>
        <source>Learn from the clips too</source>
        <translation>Aprender también de los clips</translation>
    </message>
    <message>
        <source>Remove Improvement</source>
        <translation>Quitar mejora</translation>
    </message>
    <message>
        <source>Takes back Improve Skin: its helper joints, its shapes and its weights.</source>
        <translation>Revierte Mejorar piel: sus huesos auxiliares, sus formas y sus pesos.</translation>
    </message>
    <message>
        <source>The skin has not been improved.</source>
        <translation>La piel no se ha mejorado.</translation>
    </message>
    <message>
        <source>Also the shapes that they lack</source>
        <translation>También las formas que les faltan</translation>
    </message>
    <message>
        <source>Add Cycle</source>
        <translation>Añadir ciclo</translation>
    </message>
    <message>
        <source>Makes a looping walk, run, flight or other cycle from the character&apos;s parts and proportions, as a few keys on its controls.</source>
        <translation>Crea un ciclo de caminar, correr, volar u otro a partir de las partes y proporciones del personaje, con pocas claves en sus controles.</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Reposo</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Caminar</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Correr</translation>
    </message>
    <message>
        <source>Trot</source>
        <translation>Trotar</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Volar</translation>
    </message>
    <message>
        <source>Swim</source>
        <translation>Nadar</translation>
    </message>
    <message>
        <source>Slither</source>
        <translation>Reptar</translation>
    </message>
    <message>
        <source>Speed, times the natural one</source>
        <translation>Velocidad, como múltiplo de la natural</translation>
    </message>
    <message>
        <source>Stride, times the natural one</source>
        <translation>Zancada, como múltiplo de la natural</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>Vaivén</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>Arm swing</source>
        <translation>Braceo</translation>
    </message>
    <message>
        <source>Clip to make anew; none adds one</source>
        <translation>Clip que rehacer; ninguno añade uno</translation>
    </message>
    <message>
        <source>“%1” lasts %2 frames, and goes %3 m/s.</source>
        <translation>«%1» dura %2 fotogramas y va a %3 m/s.</translation>
    </message>
    <message>
        <source>Speed; at first it is the usual one of the takes</source>
        <translation>Velocidad; al principio es la habitual de las tomas</translation>
    </message>
    <message>
        <source>The camera to look through</source>
        <translation>La cámara por la que mirar</translation>
    </message>
    <message>
        <source>A playblast is .mp4, .gif or numbered .png files, so “%1” cannot be written.</source>
        <translation>Un playblast es .mp4, .gif o archivos .png numerados, así que no se puede escribir «%1».</translation>
    </message>
    <message>
        <source>Draws a clip of FILE as an MP4, a GIF or numbered PNG files, and quits. The flags below go with it.</source>
        <translation>Dibuja un clip de FILE como MP4, GIF o archivos PNG numerados, y sale. Las opciones siguientes lo acompañan.</translation>
    </message>
    <message>
        <source>The reference “%1” cannot be played. %2</source>
        <translation>No se puede reproducir la referencia «%1». %2</translation>
    </message>
    <message>
        <source>Videos and sounds need the program ffmpeg, which is not installed.</source>
        <translation>Los vídeos y sonidos necesitan el programa ffmpeg, que no está instalado.</translation>
    </message>
    <message>
        <source>ffmpeg says: %1</source>
        <translation>ffmpeg dice: %1</translation>
    </message>
    <message>
        <source>The references, trails, ghosts or buffer curves are damaged.</source>
        <translation>Las referencias, estelas, fantasmas o curvas guardadas están dañadas.</translation>
    </message>
    <message>
        <source>The camera “%1” has an impossible lens.</source>
        <translation>La cámara «%1» tiene un objetivo imposible.</translation>
    </message>
    <message>
        <source>The layer “%1” changed with “%2”, so other clips no longer share it.</source>
        <translation>La capa «%1» cambió con «%2», así que otros clips ya no la comparten.</translation>
    </message>
    <message>
        <source>“%1” rests so far from its bind pose that its skin is flattened in places. Those change at rest too.</source>
        <translation>«%1» reposa tan lejos de su pose de enlace que la piel está aplastada en algunas zonas. Esas cambian también en reposo.</translation>
    </message>
    <message>
        <source>The range is too long to be keyed frame by frame.</source>
        <translation>El intervalo es demasiado largo para crear claves fotograma a fotograma.</translation>
    </message>
    <message>
        <source>%1 lights were dropped; their nodes remain.</source>
        <translation>Se descartaron %1 luces; sus nodos permanecen.</translation>
    </message>
    <message>
        <source>The camera “%1” no longer follows its target. Bake it into keys before exporting, or use Add Aim.</source>
        <translation>La cámara «%1» ya no sigue a su objetivo. Hornéela en claves antes de exportar, o añádale un apuntado.</translation>
    </message>
    <message>
        <source>The light “%1” was left out; its node remains.</source>
        <translation>Se omitió la luz «%1»; su nodo permanece.</translation>
    </message>
    <message>
        <source>“%1” is no camera in the file, since FBX has it as a bone or a mesh.</source>
        <translation>«%1» no es una cámara en el archivo, porque en FBX es un hueso o una malla.</translation>
    </message>
    <message>
        <source>The reference “%1” is missing. Find Missing References looks for it in another folder.</source>
        <translation>Falta la referencia «%1». Buscar referencias perdidas la busca en otra carpeta.</translation>
    </message>
    <message>
        <source>Set Tangents of New Keys</source>
        <translation>Definir tangentes de claves nuevas</translation>
    </message>
    <message>
        <source>Chooses the tangents that keys get from now on.</source>
        <translation>Elige las tangentes que recibirán las claves a partir de ahora.</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>Claves nuevas</translation>
    </message>
    <message>
        <source>Like the others</source>
        <translation>Como las demás</translation>
    </message>
    <message>
        <source>Buffer Curves</source>
        <translation>Curvas guardadas</translation>
    </message>
    <message>
        <source>Keeps a copy of nodes&apos; curves to compare with, swaps them with that copy, or forgets it.</source>
        <translation>Guarda una copia de las curvas de los nodos para comparar, las intercambia con ella o la olvida.</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Qué hacer</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Intercambiar</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>No curves have been kept to swap with.</source>
        <translation>No hay curvas guardadas con las que intercambiar.</translation>
    </message>
    <message>
        <source>Pin Trail</source>
        <translation>Fijar estela</translation>
    </message>
    <message>
        <source>Keeps the path of a node, or of any point on it, in view whatever is selected.</source>
        <translation>Mantiene a la vista la trayectoria de un nodo, o de un punto suyo, sea cual sea la selección.</translation>
    </message>
    <message>
        <source>Point, in each node&apos;s own space</source>
        <translation>Punto, en el espacio propio de cada nodo</translation>
    </message>
    <message>
        <source>Unpin Trails</source>
        <translation>Soltar estelas</translation>
    </message>
    <message>
        <source>Removes the pinned trails of some nodes, or of all.</source>
        <translation>Quita las estelas fijadas de algunos nodos, o de todos.</translation>
    </message>
    <message>
        <source>Pin Ghost</source>
        <translation>Fijar fantasma</translation>
    </message>
    <message>
        <source>Keeps a ghost of one frame of a clip in view, or of a whole clip that plays along.</source>
        <translation>Mantiene a la vista el fantasma de un fotograma de un clip, o de un clip entero que se reproduce a la par.</translation>
    </message>
    <message>
        <source>Time; none plays along</source>
        <translation>Tiempo; sin él se reproduce a la par</translation>
    </message>
    <message>
        <source>Unpin Ghosts</source>
        <translation>Soltar fantasmas</translation>
    </message>
    <message>
        <source>Removes one pinned ghost, or all.</source>
        <translation>Quita un fantasma fijado, o todos.</translation>
    </message>
    <message>
        <source>Ghost, counted from 0; none is all</source>
        <translation>Fantasma, contado desde 0; sin él, todos</translation>
    </message>
    <message>
        <source>There is no ghost %1.</source>
        <translation>No existe el fantasma %1.</translation>
    </message>
    <message>
        <source>Front picture</source>
        <translation>Imagen frontal</translation>
    </message>
    <message>
        <source>Side picture</source>
        <translation>Imagen lateral</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Set Reference</source>
        <translation>Definir referencia</translation>
    </message>
    <message>
        <source>Puts a picture behind the character, or gives a clip a video, an image sequence or a sound.</source>
        <translation>Pone una imagen detrás del personaje, o da a un clip un vídeo, una secuencia de imágenes o un sonido.</translation>
    </message>
    <message>
        <source>Begins at</source>
        <translation>Empieza en</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>No existe el archivo «%1».</translation>
    </message>
    <message>
        <source>Remove Reference</source>
        <translation>Quitar referencia</translation>
    </message>
    <message>
        <source>Takes a picture, a video or a sound out of the project. Its file stays.</source>
        <translation>Saca del proyecto una imagen, un vídeo o un sonido. Su archivo permanece.</translation>
    </message>
    <message>
        <source>Find Missing References</source>
        <translation>Buscar referencias perdidas</translation>
    </message>
    <message>
        <source>Looks in a folder, and those under it, for the references whose files are missing.</source>
        <translation>Busca en una carpeta y sus subcarpetas las referencias cuyos archivos faltan.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be read: %2</source>
        <translation>No se puede leer la carpeta «%1»: %2</translation>
    </message>
    <message>
        <source>“%1” is not in “%2”.</source>
        <translation>«%1» no está en «%2».</translation>
    </message>
    <message>
        <source>There are several files “%1” in “%2”. Choose a folder that has only the right one.</source>
        <translation>Hay varios archivos «%1» en «%2». Elija una carpeta que solo tenga el correcto.</translation>
    </message>
    <message>
        <source>No clip was changed, because of “%1”: %2</source>
        <translation>No se cambió ningún clip, a causa de «%1»: %2</translation>
    </message>
    <message>
        <source>Export as Additive</source>
        <translation>Exportar como aditivo</translation>
    </message>
    <message>
        <source>Has a clip exported as its difference from a pose, for an engine to add to other motion.</source>
        <translation>Hace que un clip se exporte como su diferencia respecto a una pose, para que un motor lo sume a otro movimiento.</translation>
    </message>
    <message>
        <source>The clip that has the pose; none is the same one</source>
        <translation>El clip que tiene la pose; sin él, el mismo</translation>
    </message>
    <message>
        <source>Time of the pose</source>
        <translation>Tiempo de la pose</translation>
    </message>
    <message>
        <source>Few keys, on frames; else exact between frames too</source>
        <translation>Pocas claves, en fotogramas; si no, exacto también entre ellos</translation>
    </message>
    <message>
        <source>Group Clips</source>
        <translation>Agrupar clips</translation>
    </message>
    <message>
        <source>Lists clips under one heading. An empty name takes them out of their group.</source>
        <translation>Reúne clips bajo un encabezado. Un nombre vacío los saca de su grupo.</translation>
    </message>
    <message>
        <source>Rename Clips</source>
        <translation>Renombrar clips</translation>
    </message>
    <message>
        <source>Renames several clips. In the pattern, * is the old name and ## counts from 01.</source>
        <translation>Renombra varios clips. En el patrón, * es el nombre anterior y ## cuenta desde 01.</translation>
    </message>
    <message>
        <source>Split Clip</source>
        <translation>Dividir clip</translation>
    </message>
    <message>
        <source>Adds a clip for each of several ranges of one, starting on frame 0. The original stays.</source>
        <translation>Añade un clip por cada intervalo de otro, empezando en el fotograma 0. El original permanece.</translation>
    </message>
    <message>
        <source>Where each starts</source>
        <translation>Dónde empieza cada uno</translation>
    </message>
    <message>
        <source>Where each ends</source>
        <translation>Dónde termina cada uno</translation>
    </message>
    <message>
        <source>Their names</source>
        <translation>Sus nombres</translation>
    </message>
    <message>
        <source>Give one start and one end for each new clip.</source>
        <translation>Indique un inicio y un final por cada clip nuevo.</translation>
    </message>
    <message>
        <source>Adjust Keys</source>
        <translation>Ajustar claves</translation>
    </message>
    <message>
        <source>Pushes or pulls keys, smooths them, or blends them to the key before or after.</source>
        <translation>Aleja o atrae claves, las suaviza o las mezcla con la anterior o la siguiente.</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Amount; below 0 pulls, roughens or goes to the key before</source>
        <translation>Cantidad; bajo 0 atrae, acentúa o va a la clave anterior</translation>
    </message>
    <message>
        <source>Overlap Keys</source>
        <translation>Solapar claves</translation>
    </message>
    <message>
        <source>Makes each node&apos;s keys lag behind those of the node above it, as along a tail or an arm.</source>
        <translation>Retrasa las claves de cada nodo respecto a las del superior, como a lo largo de una cola o un brazo.</translation>
    </message>
    <message>
        <source>Lag from one node to the next</source>
        <translation>Retraso de un nodo al siguiente</translation>
    </message>
    <message>
        <source>Overlap needs the keys of several nodes, one under another.</source>
        <translation>Para solapar hacen falta las claves de varios nodos, uno bajo otro.</translation>
    </message>
    <message>
        <source>Insert Time</source>
        <translation>Insertar tiempo</translation>
    </message>
    <message>
        <source>Inserts frames after a time, or removes them with their keys. All that comes later moves.</source>
        <translation>Inserta fotogramas tras un instante, o los quita con sus claves. Todo lo posterior se desplaza.</translation>
    </message>
    <message>
        <source>Frames; below 0 removes them</source>
        <translation>Fotogramas; bajo 0 los quita</translation>
    </message>
    <message>
        <source>That frame is no part of “%1”.</source>
        <translation>Ese fotograma no forma parte de «%1».</translation>
    </message>
    <message>
        <source>“%1” has no skeleton to move.</source>
        <translation>«%1» no tiene esqueleto que mover.</translation>
    </message>
    <message>
        <source>Make Ballistic</source>
        <translation>Hacer balístico</translation>
    </message>
    <message>
        <source>Adds a layer that moves the body, in its poses, so that its centre of mass flies on the true parabola from each take-off to its landing.</source>
        <translation>Añade una capa que mueve el cuerpo, con sus poses, para que su centro de masas siga la parábola real de cada despegue a su aterrizaje.</translation>
    </message>
    <message>
        <source>Also keep the angular momentum</source>
        <translation>Conservar también el momento angular</translation>
    </message>
    <message>
        <source>Take-off</source>
        <translation>Despegue</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Aterrizaje</translation>
    </message>
    <message>
        <source>A jump needs a body that has weight, and gravity.</source>
        <translation>Un salto necesita un cuerpo con peso, y gravedad.</translation>
    </message>
    <message>
        <source>Give both a take-off and a landing, at least two frames later.</source>
        <translation>Indique un despegue y un aterrizaje, al menos dos fotogramas después.</translation>
    </message>
    <message>
        <source>In “%1” the body never leaves the floor and lands again. Give the take-off and the landing yourself.</source>
        <translation>En «%1» el cuerpo nunca deja el suelo y vuelve a caer. Indique usted el despegue y el aterrizaje.</translation>
    </message>
    <message>
        <source>No spin takes the body from frame %1 to its landing, so it turns as it did.</source>
        <translation>Ningún giro lleva el cuerpo del fotograma %1 a su aterrizaje, así que gira como antes.</translation>
    </message>
    <message>
        <source>The jump from frame %1 to %2 takes %3 frames. At the height that it had, it would really take %4.</source>
        <translation>El salto del fotograma %1 al %2 dura %3 fotogramas. Con la altura que tenía, en realidad duraría %4.</translation>
    </message>
    <message>
        <source>The weight of “%1” has keys. Key it, or remove those.</source>
        <translation>El peso de «%1» tiene claves. Cree una, o quítelas.</translation>
    </message>
    <message>
        <source>Key Layer Weight</source>
        <translation>Crear clave del peso de la capa</translation>
    </message>
    <message>
        <source>Keys how much of a layer plays, or removes such a key.</source>
        <translation>Crea una clave de cuánto actúa una capa, o la quita.</translation>
    </message>
    <message>
        <source>Weight; none removes the key</source>
        <translation>Peso; sin él se quita la clave</translation>
    </message>
    <message>
        <source>Share Layer</source>
        <translation>Compartir capa</translation>
    </message>
    <message>
        <source>Lets a layer serve other clips too, stretched to their lengths. An edit in one is an edit in all.</source>
        <translation>Hace que una capa sirva también a otros clips, estirada a su duración. Un cambio en uno lo es en todos.</translation>
    </message>
    <message>
        <source>Clips; none stops sharing it</source>
        <translation>Clips; sin ellos deja de compartirse</translation>
    </message>
    <message>
        <source>“%1” has another layer named “%2”. Rename one of the two.</source>
        <translation>«%1» tiene otra capa llamada «%2». Renombre una de las dos.</translation>
    </message>
    <message>
        <source>“%1” cannot get there on every frame. It stays up to %2 mm away.</source>
        <translation>«%1» no llega en todos los fotogramas. Se queda hasta a %2 mm.</translation>
    </message>
    <message>
        <source>Ease over</source>
        <translation>Transición</translation>
    </message>
    <message>
        <source>Snap to Node</source>
        <translation>Ajustar a un nodo</translation>
    </message>
    <message>
        <source>Puts nodes where another is, on one frame or over a range.</source>
        <translation>Pone nodos donde está otro, en un fotograma o en un intervalo.</translation>
    </message>
    <message>
        <source>The node that they go to</source>
        <translation>El nodo al que van</translation>
    </message>
    <message>
        <source>Keep them as far apart as they are now</source>
        <translation>Mantener la separación actual</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>A range needs a clip.</source>
        <translation>Un intervalo necesita un clip.</translation>
    </message>
    <message>
        <source>Hold in the World</source>
        <translation>Sujetar en el mundo</translation>
    </message>
    <message>
        <source>Keys hands, feet or other nodes to stay where they are at the start of a range.</source>
        <translation>Crea claves para que manos, pies u otros nodos se queden donde están al inicio de un intervalo.</translation>
    </message>
    <message>
        <source>Add Temporary Control</source>
        <translation>Añadir control temporal</translation>
    </message>
    <message>
        <source>Moves a node&apos;s motion in one clip to a new control, in any space and about any pivot. Nothing moves differently.</source>
        <translation>Pasa el movimiento de un nodo en un clip a un control nuevo, en cualquier espacio y con cualquier pivote. Nada se mueve de otro modo.</translation>
    </message>
    <message>
        <source>What carries the control; none is the world</source>
        <translation>Lo que lleva el control; sin ello, el mundo</translation>
    </message>
    <message>
        <source>Pivot, in the world; none is the node</source>
        <translation>Pivote, en el mundo; sin él, el nodo</translation>
    </message>
    <message>
        <source>The time at which the pivot is there</source>
        <translation>El instante en que el pivote está ahí</translation>
    </message>
    <message>
        <source>“%1” only turns, so it cannot have another pivot.</source>
        <translation>«%1» solo gira, así que no puede tener otro pivote.</translation>
    </message>
    <message>
        <source>A control cannot take over “%1”, since a constraint or a scale also moves it. Choose its own control, or bake its constraints first.</source>
        <translation>Un control no puede hacerse cargo de «%1», porque también lo mueve una restricción o una escala. Elija su propio control, u hornee antes sus restricciones.</translation>
    </message>
    <message>
        <source>Bake Back</source>
        <translation>Hornear de vuelta</translation>
    </message>
    <message>
        <source>Keys what follows a temporary control to move the same without it, and deletes the control.</source>
        <translation>Crea claves para que lo que sigue a un control temporal se mueva igual sin él, y elimina el control.</translation>
    </message>
    <message>
        <source>The temporary control</source>
        <translation>El control temporal</translation>
    </message>
    <message>
        <source>“%1” is not a temporary control.</source>
        <translation>«%1» no es un control temporal.</translation>
    </message>
    <message>
        <source>Bake Constraints</source>
        <translation>Hornear restricciones</translation>
    </message>
    <message>
        <source>Turns what nodes follow, aim at or share in one clip into a few keys on frames, and turns those constraints off there.</source>
        <translation>Convierte lo que los nodos siguen, apuntan o comparten en un clip en pocas claves en fotogramas, y desactiva ahí esas restricciones.</translation>
    </message>
    <message>
        <source>“%1” follows, aims at and shares nothing in “%2”. For a limb, use Bake to IK or FK.</source>
        <translation>«%1» no sigue, apunta ni comparte nada en «%2». Para una extremidad, hornéela a IK o FK.</translation>
    </message>
    <message>
        <source>Field of view, bottom to top</source>
        <translation>Campo de visión, de abajo arriba</translation>
    </message>
    <message>
        <source>“%1” is not a camera.</source>
        <translation>«%1» no es una cámara.</translation>
    </message>
    <message>
        <source>Add Camera</source>
        <translation>Añadir cámara</translation>
    </message>
    <message>
        <source>Adds a camera, by itself or on a joint. On a head it sees what the character does.</source>
        <translation>Añade una cámara, suelta o en un hueso. En una cabeza, ve lo mismo que el personaje.</translation>
    </message>
    <message>
        <source>The node that carries it</source>
        <translation>El nodo que la lleva</translation>
    </message>
    <message>
        <source>The place that it looks at</source>
        <translation>El lugar al que mira</translation>
    </message>
    <message>
        <source>A camera cannot look at its own place.</source>
        <translation>Una cámara no puede mirar a su propia posición.</translation>
    </message>
    <message>
        <source>Change Camera</source>
        <translation>Cambiar cámara</translation>
    </message>
    <message>
        <source>Changes a camera&apos;s field of view or its frame.</source>
        <translation>Cambia el campo de visión o el encuadre de una cámara.</translation>
    </message>
    <message>
        <source>Width over height; 0 takes the window&apos;s</source>
        <translation>Ancho entre alto; 0 toma el de la ventana</translation>
    </message>
    <message>
        <source>The nearest that it sees</source>
        <translation>Lo más cercano que ve</translation>
    </message>
    <message>
        <source>Clay in place of the materials</source>
        <translation>Arcilla en vez de los materiales</translation>
    </message>
    <message>
        <source>The avatar refers to a node that is not there.</source>
        <translation>El avatar se refiere a un nodo que no existe.</translation>
    </message>
    <message>
        <source>The levels of detail are damaged.</source>
        <translation>Los niveles de detalle están dañados.</translation>
    </message>
    <message>
        <source>The imported file has a copyright or licence notice of its own. Exports carry only the project&apos;s.</source>
        <translation>El archivo importado tiene su propio aviso de derechos o de licencia. Las exportaciones solo llevan el del proyecto.</translation>
    </message>
    <message>
        <source>“%1” does not switch levels of detail, so all will show at once. Delete it and export again.</source>
        <translation>«%1» no cambia los niveles de detalle, así que se verán todos a la vez. Elimínelo y exporte de nuevo.</translation>
    </message>
    <message>
        <source>Level %1 is hardly smaller than the one above, since seams and the outline hold the rest. Delete it, or supply a mesh for it.</source>
        <translation>El nivel %1 apenas es menor que el anterior, pues las costuras y el contorno retienen el resto. Elimínelo o asígnele una malla.</translation>
    </message>
    <message>
        <source>compression</source>
        <translation>la compresión</translation>
    </message>
    <message>
        <source>keeping only the turns of the humanoid&apos;s bones</source>
        <translation>conservar solo los giros de los huesos del humanoide</translation>
    </message>
    <message>
        <source>Raise the tolerance, or do not compress.</source>
        <translation>Aumente la tolerancia o no comprima.</translation>
    </message>
    <message>
        <source>VRM animations move only the hips, and turn no other joints than a humanoid&apos;s. Export a GLB to keep all.</source>
        <translation>Las animaciones VRM solo desplazan la cadera y solo giran los huesos de un humanoide. Exporte un GLB para conservarlo todo.</translation>
    </message>
    <message>
        <source>Meshes take %1, shapes %2, keys %3, images %4 and the description %5.</source>
        <translation>Las mallas ocupan %1, las formas %2, las claves %3, las imágenes %4 y la descripción %5.</translation>
    </message>
    <message>
        <source>Level %1 has %2 triangles on %3 joints. In motion it is %4 mm off on average, and %5 mm at worst.</source>
        <translation>El nivel %1 tiene %2 triángulos en %3 huesos. En movimiento se desvía %4 mm de media y %5 mm como máximo.</translation>
    </message>
    <message>
        <source>VRM has no constraint for what moves %1 joints, such as “%2”, so they only follow their parents.</source>
        <translation>VRM no tiene restricción para lo que mueve %1 huesos, como «%2», así que solo siguen a sus padres.</translation>
    </message>
    <message>
        <source>The collider on “%1” was left out, since VRM has no planes.</source>
        <translation>Se omitió el colisionador de «%1», pues VRM no tiene planos.</translation>
    </message>
    <message>
        <source>Live springs swing by %1 mm on average. At 60 frames a second they are %2 mm from the project&apos;s on average, and %3 mm at worst.</source>
        <translation>Los resortes en vivo oscilan %1 mm de media. A 60 fotogramas por segundo distan de los del proyecto %2 mm de media y %3 mm como máximo.</translation>
    </message>
    <message>
        <source>VRM holds only bipeds, with hips and two arms and legs of two bones each. If this is one, correct it on the Parts page.</source>
        <translation>VRM solo admite bípedos, con cadera y dos brazos y piernas de dos huesos cada uno. Si este lo es, corríjalo en la página Partes.</translation>
    </message>
    <message>
        <source>The file gains the bone %1, which VRM requires.</source>
        <translation>El archivo gana el hueso %1, que VRM exige.</translation>
    </message>
    <message>
        <source>The avatar names no author. Give one with Avatar Terms (the operation “set-avatar”).</source>
        <translation>El avatar no nombra a ningún autor. Indique uno en Condiciones del avatar (la operación «set-avatar»).</translation>
    </message>
    <message>
        <source>The avatar&apos;s terms let only its authors modify it.</source>
        <translation>Las condiciones del avatar solo permiten modificarlo a sus autores.</translation>
    </message>
    <message>
        <source>With every bone of the humanoid turned by 40° and the constraints live, the skin is at most %1 mm from the project&apos;s.</source>
        <translation>Con cada hueso del humanoide girado 40° y las restricciones activas, la piel dista como máximo %1 mm de la del proyecto.</translation>
    </message>
    <message>
        <source>A VRM holds one character. Choose which to export.</source>
        <translation>Un VRM contiene un solo personaje. Elija cuál exportar.</translation>
    </message>
    <message>
        <source>A VRM holds no clips. Export them as .vrma.</source>
        <translation>Un VRM no contiene clips. Expórtelos como .vrma.</translation>
    </message>
    <message>
        <source>%1 does not read visibility from glTF by itself, so “%2” will always show.</source>
        <translation>%1 no lee por sí solo la visibilidad de glTF, así que «%2» se verá siempre.</translation>
    </message>
    <message>
        <source>This format or engine cannot hold it so.</source>
        <translation>Este formato o motor no puede guardarlo así.</translation>
    </message>
    <message>
        <source>A larger tolerance makes it smaller.</source>
        <translation>Una tolerancia mayor lo reduce.</translation>
    </message>
    <message>
        <source>Tick Compress, or give --compress true.</source>
        <translation>Marque Comprimir o indique --compress true.</translation>
    </message>
    <message>
        <source>“%1” takes %2, and the file that was opened was compressed to %3. %4</source>
        <translation>«%1» ocupa %2, y el archivo que se abrió estaba comprimido a %3. %4</translation>
    </message>
    <message>
        <source>A VRM animation holds a clip, and there is none to write.</source>
        <translation>Una animación VRM contiene un clip, y no hay ninguno que escribir.</translation>
    </message>
    <message>
        <source>%1 cannot read meshopt compression, so the file is only quantised.</source>
        <translation>%1 no lee la compresión meshopt, así que el archivo solo se cuantiza.</translation>
    </message>
    <message>
        <source>“%1” is not compressed, since only glTF can be.</source>
        <translation>«%1» no se comprime, pues solo glTF lo permite.</translation>
    </message>
    <message>
        <source>What “%1” animates of materials, lights or lenses was left out, since only glTF holds it.</source>
        <translation>Se omitió lo que «%1» anima de materiales, luces o lentes, pues solo glTF lo guarda.</translation>
    </message>
    <message>
        <source>Its extension is not one that Sinew reads, such as .sinew, .glb, .gltf, .vrm, .bvh, .fbx, .dae, .obj, .ply or .stl.</source>
        <translation>Su extensión no es de las que Sinew lee, como .sinew, .glb, .gltf, .vrm, .bvh, .fbx, .dae, .obj, .ply o .stl.</translation>
    </message>
    <message>
        <source>“%1” is a VRM, which states its own axes, so those given were not used.</source>
        <translation>«%1» es un VRM, que declara sus propios ejes, así que no se usaron los indicados.</translation>
    </message>
    <message>
        <source>The clip “%1” animates something that Sinew cannot keep; that part was dropped.</source>
        <translation>El clip «%1» anima algo que Sinew no puede conservar; se descartó esa parte.</translation>
    </message>
    <message>
        <source>The constraint on “%1” is damaged and was dropped.</source>
        <translation>La restricción de «%1» está dañada y se descartó.</translation>
    </message>
    <message>
        <source>Its constraints were dropped. %1</source>
        <translation>Se descartaron sus restricciones. %1</translation>
    </message>
    <message>
        <source>The expression “%1” names a morph target that is not there.</source>
        <translation>La expresión «%1» nombra un objetivo de morph que no existe.</translation>
    </message>
    <message>
        <source>Avatar Terms</source>
        <translation>Condiciones del avatar</translation>
    </message>
    <message>
        <source>Says whose a VRM export is, and what may be done with it. Terms that came with a mesh can be narrowed, but not widened.</source>
        <translation>Indica de quién es una exportación VRM y qué se puede hacer con ella. Las condiciones que vinieron con una malla pueden restringirse, pero no ampliarse.</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Derechos de autor</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>URL of further terms</source>
        <translation>URL de otras condiciones</translation>
    </message>
    <message>
        <source>Who may wear it</source>
        <translation>Quién puede usarlo</translation>
    </message>
    <message>
        <source>Only its authors</source>
        <translation>Solo sus autores</translation>
    </message>
    <message>
        <source>Those with a licence</source>
        <translation>Quienes tengan licencia</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Commercial use</source>
        <translation>Uso comercial</translation>
    </message>
    <message>
        <source>By individuals</source>
        <translation>Por particulares</translation>
    </message>
    <message>
        <source>By companies too</source>
        <translation>También por empresas</translation>
    </message>
    <message>
        <source>Modification</source>
        <translation>Modificación</translation>
    </message>
    <message>
        <source>Prohibited</source>
        <translation>Prohibido</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Permitido</translation>
    </message>
    <message>
        <source>May be passed on too</source>
        <translation>También puede distribuirse</translation>
    </message>
    <message>
        <source>May be redistributed</source>
        <translation>Puede redistribuirse</translation>
    </message>
    <message>
        <source>Needs no credit</source>
        <translation>No exige atribución</translation>
    </message>
    <message>
        <source>Very violent use</source>
        <translation>Uso muy violento</translation>
    </message>
    <message>
        <source>Very sexual use</source>
        <translation>Uso muy sexual</translation>
    </message>
    <message>
        <source>Political or religious use</source>
        <translation>Uso político o religioso</translation>
    </message>
    <message>
        <source>Antisocial or hateful use</source>
        <translation>Uso antisocial o de odio</translation>
    </message>
    <message>
        <source>Open or import a mesh first.</source>
        <translation>Primero abra o importe una malla.</translation>
    </message>
    <message>
        <source>That would allow more than the authors of its meshes do.</source>
        <translation>Eso permitiría más que los autores de sus mallas.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>There is no level %1.</source>
        <translation>No existe el nivel %1.</translation>
    </message>
    <message>
        <source>Add Levels of Detail</source>
        <translation>Añadir niveles de detalle</translation>
    </message>
    <message>
        <source>Adds lower levels of the meshes. Every export makes them afresh, so they follow the weights and shapes.</source>
        <translation>Añade niveles inferiores de las mallas. Cada exportación los genera de nuevo, así que siguen a los pesos y las formas.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Share of the triangles of the level above</source>
        <translation>Parte de los triángulos del nivel anterior</translation>
    </message>
    <message>
        <source>Share of its joints</source>
        <translation>Parte de sus huesos</translation>
    </message>
    <message>
        <source>Most influences; 0 keeps all</source>
        <translation>Máximo de influencias; 0 las conserva todas</translation>
    </message>
    <message>
        <source>There can be at most %1 lower levels.</source>
        <translation>Puede haber como máximo %1 niveles inferiores.</translation>
    </message>
    <message>
        <source>Change Level of Detail</source>
        <translation>Cambiar nivel de detalle</translation>
    </message>
    <message>
        <source>Changes how a lower level is made, or where it takes over.</source>
        <translation>Cambia cómo se genera un nivel inferior o cuándo se usa.</translation>
    </message>
    <message>
        <source>Share of the triangles</source>
        <translation>Parte de los triángulos</translation>
    </message>
    <message>
        <source>Share of the joints</source>
        <translation>Parte de los huesos</translation>
    </message>
    <message>
        <source>Shown below this share of the screen&apos;s height</source>
        <translation>Visible bajo esta parte de la altura de la pantalla</translation>
    </message>
    <message>
        <source>Delete Level of Detail</source>
        <translation>Eliminar nivel de detalle</translation>
    </message>
    <message>
        <source>Deletes a lower level, with any meshes of your own that are in it.</source>
        <translation>Elimina un nivel inferior, con las mallas propias que contenga.</translation>
    </message>
    <message>
        <source>Use as Level of Detail</source>
        <translation>Usar como nivel de detalle</translation>
    </message>
    <message>
        <source>Has meshes of your own stand in for others at a lower level. Unless they are bound, they get those meshes&apos; weights and shapes.</source>
        <translation>Hace que mallas propias sustituyan a otras en un nivel inferior. Si no están vinculadas, reciben sus pesos y formas.</translation>
    </message>
    <message>
        <source>The meshes that they replace; none means all that are bound</source>
        <translation>Las mallas que sustituyen; ninguna significa todas las vinculadas</translation>
    </message>
    <message>
        <source>A lower level needs other meshes of the full level to stand in for, and can hold no joints.</source>
        <translation>Un nivel inferior necesita otras mallas del nivel completo a las que sustituir, y no puede contener huesos.</translation>
    </message>
    <message>
        <source>Spend the tolerance on a smaller glTF file</source>
        <translation>Usar la tolerancia para reducir el archivo glTF</translation>
    </message>
    <message>
        <source>Show or Hide in the Game</source>
        <translation>Mostrar u ocultar en el juego</translation>
    </message>
    <message>
        <source>Switches nodes and all under them on or off in the game, or keys that in a clip.</source>
        <translation>Activa o desactiva en el juego los nodos y todo lo que cuelga de ellos, o crea una clave de ello en un clip.</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Clip; none sets it for all</source>
        <translation>Clip; ninguno lo fija para todos</translation>
    </message>
    <message>
        <source>Another program has it open. Close it there and try again.</source>
        <translation>Otro programa lo tiene abierto. Ciérrelo allí y vuelva a intentarlo.</translation>
    </message>
</context>
<context>
    <name>sinew::MessageList</name>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Nothing has gone wrong. Warnings are listed here.</source>
        <translation>No ha habido problemas. Aquí se muestran las advertencias.</translation>
    </message>
</context>
<context>
    <name>sinew::Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Posed but not keyed: %L1</source>
        <translation>Con pose, pero sin clave: %L1</translation>
    </message>
    <message>
        <source>Joints in the test pose: %L1</source>
        <translation>Huesos en la pose de prueba: %L1</translation>
    </message>
</context>
<context>
    <name>sinew::NumberField</name>
    <message>
        <source>%1
Drag sideways, or click and type.</source>
        <translation>%1
Arrastre hacia los lados, o haga clic y escriba.</translation>
    </message>
</context>
<context>
    <name>sinew::OperationDialog</name>
    <message>
        <source>%1: %L2 clips</source>
        <translation>%1: %L2 clips</translation>
    </message>
</context>
<context>
    <name>sinew::OutsideFilesDialog</name>
    <message>
        <source>Files Outside the Model&apos;s Folder</source>
        <translation>Archivos fuera de la carpeta del modelo</translation>
    </message>
    <message>
        <source>Those that are not ticked are left out.</source>
        <translation>Los que no estén marcados se omiten.</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>Marcar todos</translation>
    </message>
    <message>
        <source>Lets the model read every file in the list.</source>
        <translation>Permite que el modelo lea todos los archivos de la lista.</translation>
    </message>
    <message>
        <source>%1 names these files. What you tick becomes part of the project and of its exports, so tick only what belongs to the model.</source>
        <translation>%1 nombra estos archivos. Lo que marques pasa a formar parte del proyecto y de sus exportaciones, así que marca solo lo que pertenezca al modelo.</translation>
    </message>
</context>
<context>
    <name>sinew::PartBar</name>
    <message>
        <source>Choose a part, and click the limb that it is to fill.</source>
        <translation>Elija una parte y haga clic en la extremidad que debe ocupar.</translation>
    </message>
    <message>
        <source>Add a part…</source>
        <translation>Añadir una parte…</translation>
    </message>
    <message>
        <source>What the selected part is</source>
        <translation>Qué es la parte seleccionada</translation>
    </message>
    <message>
        <source>How the leg stands: on its sole, on its toes, or out to the side</source>
        <translation>Cómo se apoya la pata: en la planta, en los dedos o hacia un lado</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Huesos</translation>
    </message>
    <message>
        <source>The number of joints in the selected part</source>
        <translation>El número de huesos de la parte seleccionada</translation>
    </message>
    <message>
        <source>Fingers</source>
        <translation>Dedos</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>Torsión</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Removes the selected part (Delete).</source>
        <translation>Quita la parte seleccionada (Supr).</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>Postura</translation>
    </message>
</context>
<context>
    <name>sinew::PartTool</name>
    <message>
        <source>Build a skeleton first.</source>
        <translation>Primero cree un esqueleto.</translation>
    </message>
    <message>
        <source>Click a limb: fit the part into it · Shift: one side only · Esc: cancel</source>
        <translation>Clic en una extremidad: ajustar la parte · Mayús: solo un lado · Esc: cancelar</translation>
    </message>
    <message>
        <source>Click: select a part · Delete: remove it</source>
        <translation>Clic: seleccionar una parte · Supr: quitarla</translation>
    </message>
</context>
<context>
    <name>sinew::PartsPanel</name>
    <message>
        <source>Parts</source>
        <translation>Partes</translation>
    </message>
    <message>
        <source>Click a part or a joint to select it, then correct it below.</source>
        <translation>Haga clic en una parte o un hueso para seleccionarlo y corríjalo abajo.</translation>
    </message>
    <message>
        <source>The part of the body that the selected joints are in</source>
        <translation>La parte del cuerpo en la que están los huesos seleccionados</translation>
    </message>
    <message>
        <source>The character&apos;s own side, whatever the names say</source>
        <translation>El lado propio del personaje, digan lo que digan los nombres</translation>
    </message>
    <message>
        <source>Which of its kind on that side, counted from the front</source>
        <translation>Cuál de su tipo en ese lado, contando desde delante</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>What the selected joints do there. Roots, tips and markers take no skin weight.</source>
        <translation>Qué hacen ahí los huesos seleccionados. Las raíces, las puntas y los marcadores no reciben peso de piel.</translation>
    </message>
    <message>
        <source>Built like a person.</source>
        <translation>Tiene forma de persona.</translation>
    </message>
    <message>
        <source>Built like a person, but not every limb was found. Takes of people need them all.</source>
        <translation>Tiene forma de persona, pero no se hallaron todas las extremidades. Las tomas de personas las necesitan todas.</translation>
    </message>
    <message>
        <source>A creature. Legs: %L1</source>
        <translation>Una criatura. Patas: %L1</translation>
    </message>
    <message>
        <source>Its names have left and right swapped.</source>
        <translation>Sus nombres tienen la izquierda y la derecha intercambiadas.</translation>
    </message>
    <message>
        <source>Use Auto-Rig or draw joints, and the character&apos;s parts appear here.</source>
        <translation>Use «Auto-rig» o dibuje huesos, y aquí aparecerán las partes del personaje.</translation>
    </message>
</context>
<context>
    <name>sinew::PathTool</name>
    <message>
        <source>Click or drag on the floor: extend the path · Drag a point or the line: reshape · Right-click a point: remove</source>
        <translation>Clic o arrastrar en el suelo: prolongar la ruta · Arrastrar un punto o la línea: modificar · Clic derecho en un punto: quitar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>sinew::PhysicsFeature</name>
    <message>
        <source>Physics Tool</source>
        <translation>Herramienta Física</translation>
    </message>
    <message>
        <source>Drag the handles of springs, colliders, ramps and balls.</source>
        <translation>Arrastre los tiradores de resortes, colisionadores, rampas y pelotas.</translation>
    </message>
    <message>
        <source>Ripple Tool</source>
        <translation>Herramienta Ondas</translation>
    </message>
    <message>
        <source>Poke a mesh, or paint where it ripples.</source>
        <translation>Toque una malla o pinte dónde ondula.</translation>
    </message>
    <message>
        <source>Add Springs</source>
        <translation>Añadir resortes</translation>
    </message>
    <message>
        <source>Makes the selected joints, and those under them, swing after their animation.</source>
        <translation>Hace que los huesos seleccionados, y los que cuelgan de ellos, oscilen tras su animación.</translation>
    </message>
    <message>
        <source>Remove Springs</source>
        <translation>Quitar resortes</translation>
    </message>
    <message>
        <source>From the selected joints and those under them.</source>
        <translation>De los huesos seleccionados y de los que cuelgan de ellos.</translation>
    </message>
    <message>
        <source>Fit Colliders</source>
        <translation>Ajustar colisiones</translation>
    </message>
    <message>
        <source>Fits spheres and capsules to the whole body, going by its weights.</source>
        <translation>Ajusta esferas y cápsulas a todo el cuerpo, según sus pesos.</translation>
    </message>
    <message>
        <source>Bind a mesh first.</source>
        <translation>Primero vincule una malla.</translation>
    </message>
    <message>
        <source>Add Collider</source>
        <translation>Añadir colisión</translation>
    </message>
    <message>
        <source>Gives the active node a collider that fits it.</source>
        <translation>Da al nodo activo un colisionador a su medida.</translation>
    </message>
    <message>
        <source>Add Ramp</source>
        <translation>Añadir rampa</translation>
    </message>
    <message>
        <source>Adds a sloping board, where a thrown ball comes down.</source>
        <translation>Añade una tabla inclinada donde cae una pelota lanzada.</translation>
    </message>
    <message>
        <source>Remove Colliders</source>
        <translation>Quitar colisiones</translation>
    </message>
    <message>
        <source>From the selected nodes.</source>
        <translation>De los nodos seleccionados.</translation>
    </message>
    <message>
        <source>Add Ball</source>
        <translation>Añadir pelota</translation>
    </message>
    <message>
        <source>Adds a ball that leaves the selected joint at this frame. With no joint selected, it is dropped.</source>
        <translation>Añade una pelota que sale del hueso seleccionado en este fotograma. Si no hay ninguno seleccionado, se deja caer.</translation>
    </message>
    <message>
        <source>Throw Now</source>
        <translation>Lanzar ahora</translation>
    </message>
    <message>
        <source>Lets the active node go as a ball at this frame.</source>
        <translation>Suelta el nodo activo como pelota en este fotograma.</translation>
    </message>
    <message>
        <source>Cancel Throw</source>
        <translation>Anular lanzamiento</translation>
    </message>
    <message>
        <source>The selected balls play as they are animated in this clip.</source>
        <translation>Las pelotas seleccionadas se reproducen tal como están animadas en este clip.</translation>
    </message>
    <message>
        <source>Remove Ball Physics</source>
        <translation>Quitar física de pelota</translation>
    </message>
    <message>
        <source>The selected nodes are no longer balls.</source>
        <translation>Los nodos seleccionados dejan de ser pelotas.</translation>
    </message>
    <message>
        <source>Open or add a mesh first.</source>
        <translation>Primero abra o añada una malla.</translation>
    </message>
    <message>
        <source>Poke</source>
        <translation>Tocar</translation>
    </message>
    <message>
        <source>Then click a mesh to start a ripple at this frame.</source>
        <translation>Después haga clic en una malla para iniciar una onda en este fotograma.</translation>
    </message>
    <message>
        <source>Paint Mask</source>
        <translation>Pintar máscara</translation>
    </message>
    <message>
        <source>Then paint where a mesh may ripple.</source>
        <translation>Después pinte dónde puede ondular una malla.</translation>
    </message>
    <message>
        <source>Clear Ripple Mask</source>
        <translation>Borrar máscara de ondas</translation>
    </message>
    <message>
        <source>Lets the whole mesh ripple.</source>
        <translation>Deja que ondule toda la malla.</translation>
    </message>
    <message>
        <source>No mask is painted.</source>
        <translation>No hay ninguna máscara pintada.</translation>
    </message>
    <message>
        <source>Remove Ripples</source>
        <translation>Quitar ondas</translation>
    </message>
    <message>
        <source>From the mesh, with its mask and all its pokes.</source>
        <translation>De la malla, con su máscara y todos sus toques.</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Física</translation>
    </message>
    <message>
        <source>Select something that has it first.</source>
        <translation>Primero seleccione algo que lo tenga.</translation>
    </message>
    <message>
        <source>Add Swinging Chains</source>
        <translation>Añadir cadenas oscilantes</translation>
    </message>
    <message>
        <source>Select the hair, skirt or cape first: its mesh, or its vertices.</source>
        <translation>Seleccione primero el pelo, la falda o la capa: su malla o sus vértices.</translation>
    </message>
    <message>
        <source>Centre of Mass</source>
        <translation>Centro de masas</translation>
    </message>
    <message>
        <source>Shows it with its path, and whether it is over what touches the floor.</source>
        <translation>Lo muestra con su trayectoria, y si está sobre lo que toca el suelo.</translation>
    </message>
    <message>
        <source>Make Ballistic…</source>
        <translation>Hacer balístico…</translation>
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
        <translation>Un punto de partida para los valores de abajo</translation>
    </message>
    <message>
        <source>Stiffness: how many times a second the chain swings</source>
        <translation>Rigidez: cuántas veces por segundo oscila la cadena</translation>
    </message>
    <message>
        <source> Hz</source>
        <translation> Hz</translation>
    </message>
    <message>
        <source>Damping: 0 swings on and on, 1 comes back without overshooting</source>
        <translation>Amortiguación: con 0 oscila sin parar; con 1 vuelve sin pasarse</translation>
    </message>
    <message>
        <source>The share of gravity that pulls it from its animated pose</source>
        <translation>La fracción de la gravedad que lo aparta de su pose animada</translation>
    </message>
    <message>
        <source>Gusting wind, in metres a second</source>
        <translation>Viento con ráfagas, en metros por segundo</translation>
    </message>
    <message>
        <source>How far each joint may bend from its animated pose, in degrees</source>
        <translation>Cuánto puede doblarse cada hueso respecto a su pose animada, en grados</translation>
    </message>
    <message>
        <source>How far it keeps from colliders, in metres</source>
        <translation>A qué distancia se mantiene de los colisionadores, en metros</translation>
    </message>
    <message>
        <source>The collider&apos;s shape</source>
        <translation>La forma del colisionador</translation>
    </message>
    <message>
        <source>Its radius, in metres</source>
        <translation>Su radio, en metros</translation>
    </message>
    <message>
        <source>Its length without any round ends, in metres</source>
        <translation>Su longitud sin los extremos redondeados, en metros</translation>
    </message>
    <message>
        <source>Its width, in metres</source>
        <translation>Su ancho, en metros</translation>
    </message>
    <message>
        <source>Its centre, in the node&apos;s own space</source>
        <translation>Su centro, en el espacio propio del nodo</translation>
    </message>
    <message>
        <source>Its rotation on the node, in degrees</source>
        <translation>Su rotación en el nodo, en grados</translation>
    </message>
    <message>
        <source>Balls and springs stop at height 0.</source>
        <translation>Las pelotas y los resortes se detienen a la altura 0.</translation>
    </message>
    <message>
        <source>Gravity, in metres a second squared</source>
        <translation>Gravedad, en metros por segundo al cuadrado</translation>
    </message>
    <message>
        <source> m/s²</source>
        <translation> m/s²</translation>
    </message>
    <message>
        <source>How balls are stepped. Forward Euler gains a little energy as they fly.</source>
        <translation>Cómo se integra el movimiento de las pelotas. Con Euler explícito ganan algo de energía al volar.</translation>
    </message>
    <message>
        <source>The radius that it collides with, in metres</source>
        <translation>El radio con el que colisiona, en metros</translation>
    </message>
    <message>
        <source>Its mass against other balls, in kilograms</source>
        <translation>Su masa frente a otras pelotas, en kilogramos</translation>
    </message>
    <message>
        <source> kg</source>
        <translation> kg</translation>
    </message>
    <message>
        <source>The share of its speed that it keeps in a bounce</source>
        <translation>La fracción de su velocidad que conserva al rebotar</translation>
    </message>
    <message>
        <source>Friction: 0 slides, 1 grips and rolls</source>
        <translation>Fricción: con 0 se desliza; con 1 se agarra y rueda</translation>
    </message>
    <message>
        <source>How soon it stops rolling: 0 never, 1 at once</source>
        <translation>Cuánto tarda en dejar de rodar: con 0, nunca se detiene; con 1, se detiene al instante</translation>
    </message>
    <message>
        <source>The frame at which it is let go</source>
        <translation>El fotograma en que se suelta</translation>
    </message>
    <message>
        <source>Its starting velocity, in metres a second</source>
        <translation>Su velocidad inicial, en metros por segundo</translation>
    </message>
    <message>
        <source>It also keeps the velocity and spin that it had when it was let go.</source>
        <translation>Conserva además la velocidad y el giro que tenía al soltarse.</translation>
    </message>
    <message>
        <source>The joint that carries the ball until it is let go</source>
        <translation>El hueso que lleva la pelota hasta que se suelta</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Sujeta por</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>How fast the waves travel, in metres a second</source>
        <translation>A qué velocidad avanzan las ondas, en metros por segundo</translation>
    </message>
    <message>
        <source> m/s</source>
        <translation> m/s</translation>
    </message>
    <message>
        <source>How fast the waves die away, per second</source>
        <translation>Con qué rapidez se extinguen las ondas, por segundo</translation>
    </message>
    <message>
        <source> /s</source>
        <translation> /s</translation>
    </message>
    <message>
        <source>How many times a second a dent springs back by itself</source>
        <translation>Cuántas veces por segundo se recupera por sí solo un hundimiento</translation>
    </message>
    <message>
        <source>How deep a ball dents it, in metres for each metre a second. 0 ignores balls.</source>
        <translation>Cuánto la hunde una pelota, en metros por cada metro por segundo. 0 ignora las pelotas.</translation>
    </message>
    <message>
        <source>The frame of this poke</source>
        <translation>El fotograma de este toque</translation>
    </message>
    <message>
        <source>Its depth, in metres. Below 0 it bulges.</source>
        <translation>Su profundidad, en metros. Por debajo de 0, abulta.</translation>
    </message>
    <message>
        <source>Which of this clip&apos;s pokes to change</source>
        <translation>Qué toque de este clip se cambia</translation>
    </message>
    <message>
        <source>Remove this poke</source>
        <translation>Quitar este toque</translation>
    </message>
    <message>
        <source>Poke</source>
        <translation>Toque</translation>
    </message>
    <message>
        <source>At frame %L1</source>
        <translation>En el fotog. %L1</translation>
    </message>
    <message>
        <source>Click the joint that is to hold it.</source>
        <translation>Haga clic en el hueso que debe sostenerla.</translation>
    </message>
    <message>
        <source>Pick a node…</source>
        <translation>Elegir un nodo…</translation>
    </message>
</context>
<context>
    <name>sinew::PhysicsHandles</name>
    <message>
        <source>Thickness</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Viento</translation>
    </message>
    <message>
        <source>Angle limit</source>
        <translation>Ángulo límite</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Extremo</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
</context>
<context>
    <name>sinew::PhysicsPanel</name>
    <message>
        <source>Springs</source>
        <translation>Resortes</translation>
    </message>
    <message>
        <source>Select the first joint of a tail, an ear, hair or a cape, and press Add Springs. Then play a clip.</source>
        <translation>Seleccione el primer hueso de una cola, una oreja, el pelo o una capa y pulse Añadir resortes. Después reproduzca un clip.</translation>
    </message>
    <message>
        <source>Colliders</source>
        <translation>Colisiones</translation>
    </message>
    <message>
        <source>Fit Colliders wraps the body, so that springs and balls stay out of it. Select a node to change its own.</source>
        <translation>Ajustar colisiones envuelve el cuerpo con colisionadores para que los resortes y las pelotas no entren en él. Seleccione un nodo para cambiar el suyo.</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Pelotas</translation>
    </message>
    <message>
        <source>Select a hand, go to the frame where it lets go, and press Add Ball. Or select a prop of your own and press Throw Now.</source>
        <translation>Seleccione una mano, vaya al fotograma en que suelta la pelota y pulse Añadir pelota. O seleccione un accesorio propio y pulse Lanzar ahora.</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>Ondas</translation>
    </message>
    <message>
        <source>Press Poke and click a mesh to start a ripple at this frame. Paint Mask keeps it to one part, such as a belly.</source>
        <translation>Pulse Tocar y haga clic en una malla para iniciar una onda en este fotograma. Pintar máscara la limita a una zona, como la barriga.</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simular</translation>
    </message>
    <message>
        <source>Whether physics acts in this clip. Baking turns it off.</source>
        <translation>Si la física actúa en este clip. Al hornear se desactiva.</translation>
    </message>
    <message>
        <source>How far the bake may stray, in millimetres. Empty is 1 mm in 2 m of model.</source>
        <translation>Cuánto puede desviarse el horneado, en milímetros. Vacío equivale a 1 mm por cada 2 m de modelo.</translation>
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
        <translation>Hornear física</translation>
    </message>
    <message>
        <source>Turns this clip&apos;s physics into keys and morph targets that you can edit. Export does that by itself.</source>
        <translation>Convierte la física de este clip en claves y morphs editables. La exportación lo hace por sí sola.</translation>
    </message>
    <message>
        <source>Nothing is simulated in this clip.</source>
        <translation>No se simula nada en este clip.</translation>
    </message>
    <message>
        <source>Kinds of physics</source>
        <translation>Tipos de física</translation>
    </message>
</context>
<context>
    <name>sinew::PhysicsTool</name>
    <message>
        <source>Release: keep · Escape: cancel</source>
        <translation>Soltar: conservar · Esc: cancelar</translation>
    </message>
    <message>
        <source>Click: select a spring, collider or ball · Drag a square handle: change it</source>
        <translation>Clic: seleccionar un resorte, un colisionador o una pelota · Arrastrar un tirador cuadrado: modificar</translation>
    </message>
</context>
<context>
    <name>sinew::Picker</name>
    <message>
        <source>Picker</source>
        <translation>Selector</translation>
    </message>
    <message>
        <source>Click or box a control to select it. Shift adds. Squares are IK, and circles are joints.</source>
        <translation>Seleccione un control con un clic o un recuadro. Mayús añade. Los cuadrados son IK y los círculos, huesos.</translation>
    </message>
    <message>
        <source>Rig the character, and its controls appear here.</source>
        <translation>Haga el rig del personaje y sus controles aparecerán aquí.</translation>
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
        <translation>Fotogramas numerados (*.png)</translation>
    </message>
    <message>
        <source>Draws the clip from where you are looking now, or through that camera: as a video with its sound, a GIF or numbered PNG files.</source>
        <translation>Dibuja el clip desde donde mira ahora, o por esa cámara: como vídeo con su sonido, GIF o archivos PNG numerados.</translation>
    </message>
    <message>
        <source>Video (*.mp4)</source>
        <translation>Vídeo (*.mp4)</translation>
    </message>
    <message>
        <source>Animated picture (*.gif)</source>
        <translation>Imagen animada (*.gif)</translation>
    </message>
</context>
<context>
    <name>sinew::PoseLibraryPanel</name>
    <message>
        <source>Pose the character and press + to keep the pose. With joints selected, only theirs is kept.</source>
        <translation>Dé una pose al personaje y pulse + para guardarla. Si hay huesos seleccionados, solo se guarda la de estos.</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>En reflejo</translation>
    </message>
    <message>
        <source>Applies the pose to the other side.</source>
        <translation>Aplica la pose al otro lado.</translation>
    </message>
    <message>
        <source>Saved poses</source>
        <translation>Poses guardadas</translation>
    </message>
    <message>
        <source>Drag to blend the chosen pose in, on the selection or on all its joints.</source>
        <translation>Arrastre para mezclar la pose elegida, en la selección o en todos sus huesos.</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mezcla</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>%1
Double-click to apply. Click again to rename.</source>
        <translation>%1
Doble clic para aplicar. Otro clic para renombrar.</translation>
    </message>
</context>
<context>
    <name>sinew::PosingActions</name>
    <message>
        <source>Select a control or a joint of an IK chain first.</source>
        <translation>Primero seleccione un control o un hueso de una cadena IK.</translation>
    </message>
    <message>
        <source>Add IK</source>
        <translation>Añadir IK</translation>
    </message>
    <message>
        <source>Gives the selected hands or feet a target and a pole, and legs a foot roll.</source>
        <translation>Da un objetivo y un polo a las manos o los pies seleccionados, y balanceo del pie a las piernas.</translation>
    </message>
    <message>
        <source>Add IK Chain…</source>
        <translation>Añadir cadena IK…</translation>
    </message>
    <message>
        <source>Gives the end of a chain of any length, such as a tail or a spine, a target.</source>
        <translation>Da un objetivo al extremo de una cadena de cualquier longitud, como una cola o una columna.</translation>
    </message>
    <message>
        <source>IK Settings…</source>
        <translation>Ajustes de IK…</translation>
    </message>
    <message>
        <source>Bake and Remove IK</source>
        <translation>Hornear y quitar IK</translation>
    </message>
    <message>
        <source>Switch to IK</source>
        <translation>Cambiar a IK</translation>
    </message>
    <message>
        <source>Choose a clip in the Animate workspace first.</source>
        <translation>Primero elija un clip en el espacio Animar.</translation>
    </message>
    <message>
        <source>Switch to FK</source>
        <translation>Cambiar a FK</translation>
    </message>
    <message>
        <source>Pin or Unpin</source>
        <translation>Fijar o soltar</translation>
    </message>
    <message>
        <source>Add Aim</source>
        <translation>Añadir apuntado</translation>
    </message>
    <message>
        <source>Makes the node selected first point at the second or, selected alone, at a new control.</source>
        <translation>Hace que el primer nodo seleccionado apunte al segundo o, si es el único, a un control nuevo.</translation>
    </message>
    <message>
        <source>Select the node that aims, and Shift+click its target if it has one.</source>
        <translation>Seleccione el nodo que apunta y haga Mayús+clic en su objetivo, si lo tiene.</translation>
    </message>
    <message>
        <source>Share Rotation…</source>
        <translation>Repartir rotación…</translation>
    </message>
    <message>
        <source>Select the twist bone, then Shift+click the joint that it follows.</source>
        <translation>Seleccione el hueso de torsión y haga Mayús+clic en el hueso al que sigue.</translation>
    </message>
    <message>
        <source>Follow From Here</source>
        <translation>Seguir desde aquí</translation>
    </message>
    <message>
        <source>From this frame on, the node selected first follows the second or, selected alone, the world.</source>
        <translation>A partir de este fotograma, el primer nodo seleccionado sigue al segundo o, si es el único, al mundo.</translation>
    </message>
    <message>
        <source>Select the node, and Shift+click what it is to follow.</source>
        <translation>Seleccione el nodo y haga Mayús+clic en lo que debe seguir.</translation>
    </message>
    <message>
        <source>Remove Constraint…</source>
        <translation>Quitar restricción…</translation>
    </message>
    <message>
        <source>Go to Skin or Animate first.</source>
        <translation>Primero vaya a Piel o a Animar.</translation>
    </message>
    <message>
        <source>Copy Pose</source>
        <translation>Copiar pose</translation>
    </message>
    <message>
        <source>Copies the pose of the selection or, with nothing selected, of the whole character.</source>
        <translation>Copia la pose de la selección o, si no hay nada seleccionado, la de todo el personaje.</translation>
    </message>
    <message>
        <source>Copied the whole pose.</source>
        <translation>Se copió la pose completa.</translation>
    </message>
    <message>
        <source>Copied the pose of the selection: %L1</source>
        <translation>Se copió la pose de la selección: %L1</translation>
    </message>
    <message>
        <source>Copy a pose first.</source>
        <translation>Primero copie una pose.</translation>
    </message>
    <message>
        <source>Paste Pose</source>
        <translation>Pegar pose</translation>
    </message>
    <message>
        <source>Gives the copied nodes the pose that they had.</source>
        <translation>Da a los nodos copiados la pose que tenían.</translation>
    </message>
    <message>
        <source>Paste Mirrored</source>
        <translation>Pegar reflejada</translation>
    </message>
    <message>
        <source>Pastes the pose with left and right swapped.</source>
        <translation>Pega la pose intercambiando izquierda y derecha.</translation>
    </message>
    <message>
        <source>Save Pose…</source>
        <translation>Guardar pose…</translation>
    </message>
    <message>
        <source>Keeps the pose in the library: of the selection if it holds several nodes, else of all.</source>
        <translation>Guarda la pose en la biblioteca: la de la selección si tiene varios nodos; si no, la de todos.</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Pose</translation>
    </message>
    <message>
        <source>Breakdown…</source>
        <translation>Pose intermedia…</translation>
    </message>
    <message>
        <source>Go to the Animate workspace first.</source>
        <translation>Primero vaya al espacio Animar.</translation>
    </message>
    <message>
        <source>Drag to pose the selection, or everything, between its previous key and its next. The ends overshoot.</source>
        <translation>Arrastre para colocar la selección, o todo, entre su clave anterior y la siguiente. Los extremos las sobrepasan.</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Intermedia</translation>
    </message>
    <message>
        <source>Choose a layer on the Layers page first.</source>
        <translation>Primero elija una capa en la página Capas.</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>Nueva capa</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>Eliminar capa</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>Subir capa</translation>
    </message>
    <message>
        <source>Moves the layer up the stack.</source>
        <translation>Sube la capa en la pila.</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>Bajar capa</translation>
    </message>
    <message>
        <source>Moves the layer down the stack.</source>
        <translation>Baja la capa en la pila.</translation>
    </message>
    <message>
        <source>Merge Down</source>
        <translation>Combinar abajo</translation>
    </message>
    <message>
        <source>Mask to Selection</source>
        <translation>Limitar a selección</translation>
    </message>
    <message>
        <source>Lets the layer act only on the selection and what is under it.</source>
        <translation>Aplica una máscara para que la capa actúe solo sobre la selección y lo que cuelga de ella.</translation>
    </message>
    <message>
        <source>Clear Mask</source>
        <translation>Borrar máscara</translation>
    </message>
    <message>
        <source>Lets the layer act on every node.</source>
        <translation>Deja que la capa actúe sobre todos los nodos.</translation>
    </message>
    <message>
        <source>Keys go into the layer “%1”</source>
        <translation>Las claves van a la capa «%1»</translation>
    </message>
    <message>
        <source>Key Layer Weight</source>
        <translation>Crear clave del peso de la capa</translation>
    </message>
    <message>
        <source>Keys the weight on this frame, or removes the key that is there. Once it has keys, every change makes one.</source>
        <translation>Crea una clave del peso en este fotograma, o quita la que hay. Cuando tiene claves, cada cambio crea una.</translation>
    </message>
    <message>
        <source>Share with Selected Clips</source>
        <translation>Compartir con los clips elegidos</translation>
    </message>
    <message>
        <source>Choose a layer, then Ctrl+click the other clips in the list.</source>
        <translation>Elija una capa y luego haga Ctrl+clic en los otros clips de la lista.</translation>
    </message>
    <message>
        <source>Stop Sharing</source>
        <translation>Dejar de compartir</translation>
    </message>
    <message>
        <source>Makes the layer this clip&apos;s alone. The other clips keep theirs.</source>
        <translation>La capa pasa a ser solo de este clip. Los demás conservan la suya.</translation>
    </message>
</context>
<context>
    <name>sinew::Preconditions</name>
    <message>
        <source>Select something first.</source>
        <translation>Primero seleccione algo.</translation>
    </message>
    <message>
        <source>Select only joints first.</source>
        <translation>Primero seleccione solo huesos.</translation>
    </message>
    <message>
        <source>Select only meshes first.</source>
        <translation>Primero seleccione solo mallas.</translation>
    </message>
    <message>
        <source>Choose or add a clip first.</source>
        <translation>Primero elija o añada un clip.</translation>
    </message>
    <message>
        <source>Go to the Rig workspace first.</source>
        <translation>Primero vaya al espacio Rig.</translation>
    </message>
    <message>
        <source>Open or import a mesh first.</source>
        <translation>Primero abra o importe una malla.</translation>
    </message>
</context>
<context>
    <name>sinew::PreferencesDialog</name>
    <message>
        <source>The language and the size change when Sinew next starts.</source>
        <translation>El idioma y el tamaño cambiarán la próxima vez que se inicie Sinew.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Interface size</source>
        <translation>Tamaño de interfaz</translation>
    </message>
    <message>
        <source>Begin on the start screen</source>
        <translation>Empezar en la pantalla de inicio</translation>
    </message>
    <message>
        <source>Else Sinew begins with an empty project.</source>
        <translation>De lo contrario, Sinew empieza con un proyecto vacío.</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Restablecer todo</translation>
    </message>
    <message>
        <source>Puts the preferences, the shortcuts and the layout back as they came.</source>
        <translation>Devuelve las preferencias, los atajos y la disposición a su estado original.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Según el sistema</translation>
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
        <translation>Y %L1 más.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Selects the joint or mesh that this is about.</source>
        <translation>Selecciona el hueso o la malla a que se refiere.</translation>
    </message>
</context>
<context>
    <name>sinew::ProjectFile</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Abriendo %1</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>Guardando %1</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>Exportando %1</translation>
    </message>
    <message>
        <source>Exported %1 (%2).</source>
        <translation>Se exportó %1 (%2).</translation>
    </message>
</context>
<context>
    <name>sinew::RadiusTool</name>
    <message>
        <source>Click: select a bone · Drag its handle: set its radius and bind by inverse distance · Right-click it: use the common radius</source>
        <translation>Clic: seleccionar un hueso · Arrastrar su tirador: definir su radio y vincular por distancia inversa · Clic derecho en él: usar el radio común</translation>
    </message>
</context>
<context>
    <name>sinew::ReachTool</name>
    <message>
        <source>Shift: only up and down, or only level · Esc: cancel</source>
        <translation>Mayús: solo en vertical o solo en horizontal · Esc: cancelar</translation>
    </message>
    <message>
        <source>Drag a joint, a control or a trail&apos;s key · Shift+click: add, to drag several · %1: pin</source>
        <translation>Arrastre un hueso, un control o una clave de estela · Mayús+clic: añadir, para arrastrar varios · %1: fijar</translation>
    </message>
    <message>
        <source>How many joints bend. Left empty, those up to where the skeleton branches.</source>
        <translation>Cuántos huesos se doblan. Si se deja vacío, todos hasta donde se ramifica el esqueleto.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Huesos</translation>
    </message>
    <message>
        <source>The solver. Automatic solves arms and legs analytically.</source>
        <translation>El solver. Automático resuelve brazos y piernas de forma analítica.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Damped least squares</source>
        <translation>Mín. cuadrados amortiguados</translation>
    </message>
    <message>
        <source>Jacobian transpose</source>
        <translation>Jacobiana transpuesta</translation>
    </message>
    <message>
        <source>Keep orientation</source>
        <translation>Mantener orientación</translation>
    </message>
    <message>
        <source>The dragged joint keeps facing as it does.</source>
        <translation>El hueso arrastrado conserva su orientación.</translation>
    </message>
    <message>
        <source>Frame %L1</source>
        <translation>Fotograma %L1</translation>
    </message>
</context>
<context>
    <name>sinew::ReadingAttempt</name>
    <message>
        <source>Reading %1</source>
        <translation>Leyendo %1</translation>
    </message>
</context>
<context>
    <name>sinew::ReceiptView</name>
    <message>
        <source>Go There</source>
        <translation>Ir allí</translation>
    </message>
    <message>
        <source>Shows the clip and the moment of the worst error.</source>
        <translation>Muestra el clip y el instante del error máximo.</translation>
    </message>
    <message>
        <source>Beyond the tolerance of %L1 mm</source>
        <translation>Supera la tolerancia de %L1 mm</translation>
    </message>
    <message>
        <source>Plays as authored, within %L1 mm</source>
        <translation>Fiel al original, con un margen de %L1 mm</translation>
    </message>
    <message>
        <source>After an export, the file is read back and played beside the project. Its worst error shows here.</source>
        <translation>Tras exportar, el archivo se vuelve a leer y se reproduce junto al proyecto. Aquí se muestra su error máximo.</translation>
    </message>
    <message>
        <source>%L1 files</source>
        <translation>%L1 archivos</translation>
    </message>
    <message>
        <source>Vertices: %L1 · Clips: %L2
Keys: %L3 (%L4 in the project)</source>
        <translation>Vértices: %L1 · Clips: %L2
Claves: %L3 (%L4 en el proyecto)</translation>
    </message>
    <message>
        <source>The project has changed since this export.</source>
        <translation>El proyecto ha cambiado desde esta exportación.</translation>
    </message>
    <message>
        <source>A key here is a whole translation, rotation or scale. Reduce Keys counts each axis.</source>
        <translation>Aquí una clave es una traslación, rotación o escala completa. «Reducir claves» cuenta cada eje.</translation>
    </message>
</context>
<context>
    <name>sinew::RecipeCommands</name>
    <message>
        <source>Adjust Last Edit…</source>
        <translation>Ajustar última edición…</translation>
    </message>
    <message>
        <source>Does the last edit again with other values.</source>
        <translation>Rehace la última edición con otros valores.</translation>
    </message>
    <message>
        <source>Make an edit first.</source>
        <translation>Haga primero una edición.</translation>
    </message>
    <message>
        <source>The last edit has no values.</source>
        <translation>La última edición no tiene valores.</translation>
    </message>
    <message>
        <source>Record Recipe</source>
        <translation>Grabar receta</translation>
    </message>
    <message>
        <source>Records your edits, to repeat them on other files. Turn it off to save them.</source>
        <translation>Graba sus ediciones para repetirlas en otros archivos. Desactive la grabación para guardarlas.</translation>
    </message>
    <message>
        <source>Discard Recording</source>
        <translation>Descartar grabación</translation>
    </message>
    <message>
        <source>Stops recording without saving. The edits stay.</source>
        <translation>Detiene la grabación sin guardarla. Las ediciones se conservan.</translation>
    </message>
    <message>
        <source>Nothing is being recorded.</source>
        <translation>No se está grabando nada.</translation>
    </message>
    <message>
        <source>Run Recipe…</source>
        <translation>Ejecutar receta…</translation>
    </message>
    <message>
        <source>Repeats recorded edits on this project, as one undo step.</source>
        <translation>Repite en este proyecto las ediciones grabadas, que se deshacen en un solo paso.</translation>
    </message>
    <message>
        <source>Save Recipe</source>
        <translation>Guardar receta</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>Recetas (*.json)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Run Recipe</source>
        <translation>Ejecutar receta</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Leyendo %1</translation>
    </message>
</context>
<context>
    <name>sinew::Recorder</name>
    <message>
        <source>Another project was opened, so the recording starts again.</source>
        <translation>Se abrió otro proyecto, así que la grabación empieza de nuevo.</translation>
    </message>
</context>
<context>
    <name>sinew::Recovery</name>
    <message>
        <source>Autosave is not working, so save often. %1</source>
        <translation>El guardado automático no funciona, así que guarde a menudo. %1</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>Recuperando</translation>
    </message>
</context>
<context>
    <name>sinew::ReduceControl</name>
    <message>
        <source>How far a joint or the skin may stray, in millimetres</source>
        <translation>Cuánto pueden desviarse un hueso o la piel, en milímetros</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>How far a joint or the skin may stray, in millimetres. Drag to preview fewer or more keys.</source>
        <translation>Cuánto pueden desviarse un hueso o la piel, en milímetros. Arrastre para previsualizar con menos o más claves.</translation>
    </message>
    <message>
        <source>Ends the preview, and leaves the clip as it is.</source>
        <translation>Termina la vista previa y deja el clip como está.</translation>
    </message>
    <message>
        <source>Reduce Keys</source>
        <translation>Reducir claves</translation>
    </message>
    <message>
        <source>Fits curves with few keys to the clip, within the tolerance on the Takes page.</source>
        <translation>Ajusta al clip curvas con pocas claves, dentro de la tolerancia de la página Tomas.</translation>
    </message>
    <message>
        <source>Fitting curves</source>
        <translation>Ajustando curvas</translation>
    </message>
    <message>
        <source>%L1 of %L2 keys (%L3 %). Largest error: %L4 mm.</source>
        <translation>%L1 de %L2 claves (%L3 %). Error máximo: %L4 mm.</translation>
    </message>
    <message>
        <source>Drag the slider to preview the clip with fewer keys.</source>
        <translation>Arrastre el deslizador para previsualizar el clip con menos claves.</translation>
    </message>
    <message>
        <source>Fewer keys were only previewed. Press Reduce Keys to keep them.</source>
        <translation>La reducción era solo una vista previa. Pulse «Reducir claves» para conservarla.</translation>
    </message>
</context>
<context>
    <name>sinew::ReferenceFeature</name>
    <message>
        <source>References…</source>
        <translation>Referencias…</translation>
    </message>
    <message>
        <source>Pictures behind the character, and a clip&apos;s video and sound.</source>
        <translation>Imágenes detrás del personaje, y el vídeo y el sonido de un clip.</translation>
    </message>
    <message>
        <source>Video over the View</source>
        <translation>Vídeo sobre la vista</translation>
    </message>
    <message>
        <source>Lays the clip&apos;s video over the whole view, to trace it.</source>
        <translation>Pone el vídeo del clip sobre toda la vista, para calcarlo.</translation>
    </message>
    <message>
        <source>Mute Sound</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Find Missing References…</source>
        <translation>Buscar referencias perdidas…</translation>
    </message>
    <message>
        <source>The project has no references.</source>
        <translation>El proyecto no tiene referencias.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
</context>
<context>
    <name>sinew::ReferenceWindow</name>
    <message>
        <source>References</source>
        <translation>Referencias</translation>
    </message>
    <message>
        <source>Front picture</source>
        <translation>Imagen frontal</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
    <message>
        <source>Side picture</source>
        <translation>Imagen lateral</translation>
    </message>
    <message>
        <source>This clip&apos;s video</source>
        <translation>Vídeo del clip</translation>
    </message>
    <message>
        <source>Videos, or the first of numbered pictures (%1)</source>
        <translation>Vídeos, o la primera de unas imágenes numeradas (%1)</translation>
    </message>
    <message>
        <source>This clip&apos;s sound</source>
        <translation>Sonido del clip</translation>
    </message>
    <message>
        <source>Sounds and videos (%1)</source>
        <translation>Sonidos y vídeos (%1)</translation>
    </message>
    <message>
        <source>“%1” is not a picture that can be shown. Save it as PNG or JPEG.</source>
        <translation>«%1» no es una imagen que se pueda mostrar. Guárdela como PNG o JPEG.</translation>
    </message>
    <message>
        <source>Chooses the file. The project keeps its name, not a copy.</source>
        <translation>Elige el archivo. El proyecto guarda su nombre, no una copia.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Falta: %1</translation>
    </message>
    <message>
        <source>How tall the picture is, in metres</source>
        <translation>Altura de la imagen, en metros</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>The place that its middle lies behind, in metres</source>
        <translation>El lugar tras el que queda su centro, en metros</translation>
    </message>
    <message>
        <source>The frame at which it begins. Below 0 skips its beginning.</source>
        <translation>El fotograma en que empieza. Bajo 0 se salta su comienzo.</translation>
    </message>
    <message>
        <source>How much it hides what is behind it</source>
        <translation>Cuánto oculta lo que hay detrás</translation>
    </message>
</context>
<context>
    <name>sinew::RetargetDialog</name>
    <message>
        <source>Retarget</source>
        <translation>Hacer retarget</translation>
    </message>
    <message>
        <source>Adds the takes as clips, and remembers your corrections.</source>
        <translation>Añade las tomas como clips y recuerda sus correcciones.</translation>
    </message>
    <message>
        <source>Retarget %1</source>
        <translation>Retarget de %1</translation>
    </message>
    <message>
        <source>Retarget %1 and %2 more</source>
        <translation>Retarget de %1 y %2 más</translation>
    </message>
    <message>
        <source>Frame of the take</source>
        <translation>Fotograma de la toma</translation>
    </message>
    <message>
        <source>Plays the take on both skeletons. At the far left they are at rest.</source>
        <translation>Reproduce la toma en ambos esqueletos. En el extremo izquierdo están en reposo.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Joint map</source>
        <translation>Mapa de huesos</translation>
    </message>
    <message>
        <source>Which joint of the take drives each of the character&apos;s. Your corrections are in colour.</source>
        <translation>Qué hueso de la toma controla cada hueso del personaje. Las correcciones aparecen en color.</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personaje</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Toma</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>The take&apos;s joint that drives the chosen one</source>
        <translation>El hueso de la toma que controla el elegido</translation>
    </message>
    <message>
        <source>Driven by</source>
        <translation>Lo controla</translation>
    </message>
    <message>
        <source>All %1 clips</source>
        <translation>Los %1 clips</translation>
    </message>
    <message>
        <source>Which of the file&apos;s clips to retarget</source>
        <translation>A qué clips del archivo se aplica el retarget</translation>
    </message>
    <message>
        <source>Hold planted feet</source>
        <translation>Sujetar pies apoyados</translation>
    </message>
    <message>
        <source>Keeps the feet from sliding or sinking, by IK.</source>
        <translation>Evita, mediante IK, que los pies se deslicen o se hundan.</translation>
    </message>
    <message>
        <source>Start where the character stands</source>
        <translation>Empezar donde está el personaje</translation>
    </message>
    <message>
        <source>Else a take keeps its own place on the floor.</source>
        <translation>Si no, cada toma conserva su propio lugar en el suelo.</translation>
    </message>
    <message>
        <source>Automatic Map</source>
        <translation>Mapa automático</translation>
    </message>
    <message>
        <source>Drops your corrections.</source>
        <translation>Descarta sus correcciones.</translation>
    </message>
    <message>
        <source>Load Map…</source>
        <translation>Cargar mapa…</translation>
    </message>
    <message>
        <source>Takes the pairs from a joint map file.</source>
        <translation>Lee los pares de un archivo de mapa de huesos.</translation>
    </message>
    <message>
        <source>Save Map…</source>
        <translation>Guardar mapa…</translation>
    </message>
    <message>
        <source>Writes the pairs to a file, for other projects and for scripts.</source>
        <translation>Escribe los pares en un archivo, para otros proyectos y para scripts.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Closes this and changes nothing (Escape).</source>
        <translation>Cierra esta ventana sin cambiar nada (Esc).</translation>
    </message>
    <message>
        <source>Save Joint Map</source>
        <translation>Guardar mapa de huesos</translation>
    </message>
    <message>
        <source>Load Joint Map</source>
        <translation>Cargar mapa de huesos</translation>
    </message>
    <message>
        <source>Joint maps (*.json)</source>
        <translation>Mapas de huesos (*.json)</translation>
    </message>
    <message>
        <source>Bind pose</source>
        <translation>Pose de enlace</translation>
    </message>
    <message>
        <source>The pose that answers to the take&apos;s standing pose. To make one, pose the character and save it on the Poses page.</source>
        <translation>La pose que equivale a la pose de pie de la toma. Para crear una, pose al personaje y guárdela en la página Poses.</translation>
    </message>
    <message>
        <source>Keep limbs out of the body</source>
        <translation>Extremidades fuera del cuerpo</translation>
    </message>
    <message>
        <source>Arms clear the skin, legs clear each other, and what the take touches is touched.</source>
        <translation>Los brazos libran la piel, las piernas se libran entre sí y se toca lo que toca la toma.</translation>
    </message>
    <message>
        <source>Arm space</source>
        <translation>Brazos</translation>
    </message>
    <message>
        <source>Lifts the arms from the trunk, in degrees. The character remembers it.</source>
        <translation>Separa los brazos del tronco, en grados. El personaje lo recuerda.</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>Postura</translation>
    </message>
    <message>
        <source>Moves each foot outwards, in metres. The character remembers it.</source>
        <translation>Saca cada pie hacia fuera, en metros. El personaje lo recuerda.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
</context>
<context>
    <name>sinew::RigFeature</name>
    <message>
        <source>Draw Joints</source>
        <translation>Dibujar huesos</translation>
    </message>
    <message>
        <source>Click along a limb to lay a chain of joints inside it.</source>
        <translation>Haga clic a lo largo de una extremidad para colocar en su interior una cadena de huesos.</translation>
    </message>
    <message>
        <source>Draw Tube</source>
        <translation>Dibujar tubo</translation>
    </message>
    <message>
        <source>Draw a tail or tentacle with its own joint chain.</source>
        <translation>Dibuje una cola o un tentáculo con su propia cadena de huesos.</translation>
    </message>
    <message>
        <source>Auto-Rig</source>
        <translation>Auto-rig</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>Extruir</translation>
    </message>
    <message>
        <source>Insert Joint</source>
        <translation>Insertar hueso</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>Dividir…</translation>
    </message>
    <message>
        <source>Make Root</source>
        <translation>Hacer raíz</translation>
    </message>
    <message>
        <source>Orient…</source>
        <translation>Orientar…</translation>
    </message>
    <message>
        <source>Add Socket</source>
        <translation>Añadir anclaje</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>Symmetry Plane…</source>
        <translation>Plano de simetría…</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>Repeats every edit of the skeleton, its constraints and its physics on the other side, and keeps left and right names in step.</source>
        <translation>Repite en el otro lado cada cambio del esqueleto, de sus restricciones y de su física, y mantiene a la par los nombres izquierdos y derechos.</translation>
    </message>
    <message>
        <source>Save as Template…</source>
        <translation>Guardar como plantilla…</translation>
    </message>
    <message>
        <source>Saves this skeleton, so that Auto-Rig can fit it to other characters.</source>
        <translation>Guarda este esqueleto para que Auto-rig pueda ajustarlo a otros personajes.</translation>
    </message>
    <message>
        <source>Save as Template</source>
        <translation>Guardar como plantilla</translation>
    </message>
    <message>
        <source>Sinew project (*.sinew)</source>
        <translation>Proyecto de Sinew (*.sinew)</translation>
    </message>
    <message>
        <source>Build a skeleton first.</source>
        <translation>Primero cree un esqueleto.</translation>
    </message>
    <message>
        <source>Recognise Parts</source>
        <translation>Reconocer partes</translation>
    </message>
    <message>
        <source>Swap Left and Right</source>
        <translation>Intercambiar izquierda y derecha</translation>
    </message>
    <message>
        <source>Find Tip</source>
        <translation>Buscar punta</translation>
    </message>
    <message>
        <source>Puts the tip of the selected bone at the far end of its skin.</source>
        <translation>Pone la punta del hueso seleccionado en el extremo de su piel.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Partes</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Huesos</translation>
    </message>
    <message>
        <source>Finds the limbs of any creature, and fits a skeleton into them for you to correct.</source>
        <translation>Detecta las extremidades de cualquier criatura y les ajusta un esqueleto que puede corregir.</translation>
    </message>
    <message>
        <source>Edit Parts</source>
        <translation>Editar partes</translation>
    </message>
    <message>
        <source>Adds, changes or removes a limb of a finished rig, and keeps its weights and clips.</source>
        <translation>Añade, cambia o quita una extremidad de un rig terminado y conserva sus pesos y clips.</translation>
    </message>
    <message>
        <source>Name Chain…</source>
        <translation>Nombrar cadena…</translation>
    </message>
</context>
<context>
    <name>sinew::RippleTool</name>
    <message>
        <source>Click: poke at this frame · Ctrl: bulge · Right-click a poke: remove it · [ ]: size</source>
        <translation>Clic: tocar en este fotograma · Ctrl: abultar · Clic derecho en un toque: quitarlo · [ ]: tamaño</translation>
    </message>
    <message>
        <source>Drag: paint where the mesh ripples · Ctrl: erase · [ ]: size</source>
        <translation>Arrastrar: pintar dónde ondula la malla · Ctrl: borrar · [ ]: tamaño</translation>
    </message>
    <message>
        <source>Whether a click pokes the mesh, or paints where it may ripple</source>
        <translation>Si un clic toca la malla o pinta dónde puede ondular</translation>
    </message>
    <message>
        <source>Poke</source>
        <translation>Tocar</translation>
    </message>
    <message>
        <source>Paint mask</source>
        <translation>Pintar máscara</translation>
    </message>
    <message>
        <source>The radius of a poke or of the brush, in metres ([ and ])</source>
        <translation>El radio de un toque o del pincel, en metros ([ y ])</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>How deep a new poke is, in metres</source>
        <translation>La profundidad de un toque nuevo, en metros</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profund.</translation>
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
        <translation>Seleccionar todos los huesos</translation>
    </message>
    <message>
        <source>Select Nothing</source>
        <translation>Deseleccionar todo</translation>
    </message>
    <message>
        <source>Select Branch</source>
        <translation>Seleccionar rama</translation>
    </message>
    <message>
        <source>Adds everything under the selection.</source>
        <translation>Añade todo lo que cuelga de la selección.</translation>
    </message>
    <message>
        <source>Select Other Side</source>
        <translation>Seleccionar el otro lado</translation>
    </message>
    <message>
        <source>Select Parent</source>
        <translation>Seleccionar padre</translation>
    </message>
    <message>
        <source>Select Child</source>
        <translation>Seleccionar hijo</translation>
    </message>
    <message>
        <source>Select Previous Sibling</source>
        <translation>Seleccionar hermano anterior</translation>
    </message>
    <message>
        <source>Select Next Sibling</source>
        <translation>Seleccionar hermano siguiente</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Deletes the selection and all under it. Skin weights go to the parent.</source>
        <translation>Elimina la selección y todo lo que cuelga de ella. Los pesos de la piel pasan al padre.</translation>
    </message>
    <message>
        <source>Dissolve</source>
        <translation>Disolver</translation>
    </message>
    <message>
        <source>Deletes only the selection. Its children keep their place and motion.</source>
        <translation>Elimina solo la selección. Sus hijos conservan su lugar y su movimiento.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Batch Rename…</source>
        <translation>Renombrar en lote…</translation>
    </message>
    <message>
        <source>Parent to Last Selected</source>
        <translation>Emparentar al último seleccionado</translation>
    </message>
    <message>
        <source>Select the children, then Shift+click the parent.</source>
        <translation>Seleccione los hijos y haga Mayús+clic en el padre.</translation>
    </message>
    <message>
        <source>Clear Parent</source>
        <translation>Quitar padre</translation>
    </message>
    <message>
        <source>Makes the selection roots, leaving them where they are.</source>
        <translation>Convierte los nodos seleccionados en raíces, sin moverlos.</translation>
    </message>
    <message>
        <source>Hide or Show</source>
        <translation>Ocultar o mostrar</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>Aislar</translation>
    </message>
    <message>
        <source>Hides everything but the selection.</source>
        <translation>Oculta todo menos la selección.</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>Shows everything that is hidden.</source>
        <translation>Muestra todo lo que está oculto.</translation>
    </message>
    <message>
        <source>Lock or Unlock</source>
        <translation>Bloquear o desbloquear</translation>
    </message>
    <message>
        <source>Add Box…</source>
        <translation>Añadir caja…</translation>
    </message>
    <message>
        <source>Add Sphere…</source>
        <translation>Añadir esfera…</translation>
    </message>
    <message>
        <source>Add Cylinder…</source>
        <translation>Añadir cilindro…</translation>
    </message>
    <message>
        <source>Add Plane…</source>
        <translation>Añadir plano…</translation>
    </message>
    <message>
        <source>With a joint or a socket selected, it becomes a rigid prop there.</source>
        <translation>Con un hueso o un anclaje seleccionado, se convierte allí en un accesorio rígido.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Agrupar</translation>
    </message>
    <message>
        <source>Attach as Prop</source>
        <translation>Unir como accesorio</translation>
    </message>
    <message>
        <source>Fixes the selected meshes rigidly to the joint selected last.</source>
        <translation>Une rígidamente las mallas seleccionadas al último hueso seleccionado.</translation>
    </message>
    <message>
        <source>Select the meshes, then Shift+click the joint.</source>
        <translation>Seleccione las mallas y haga Mayús+clic en el hueso.</translation>
    </message>
    <message>
        <source>Transform Mesh…</source>
        <translation>Transformar malla…</translation>
    </message>
    <message>
        <source>Apply Transform</source>
        <translation>Aplicar transformación</translation>
    </message>
    <message>
        <source>Height and Facing…</source>
        <translation>Altura y orientación…</translation>
    </message>
    <message>
        <source>Open or build something first.</source>
        <translation>Primero abra o cree algo.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Find by name</source>
        <translation>Buscar por nombre</translation>
    </message>
    <message>
        <source>Shows only the nodes whose names hold this text.</source>
        <translation>Muestra solo los nodos cuyo nombre contiene este texto.</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Selects the character&apos;s joints and their controls.</source>
        <translation>Selecciona los huesos del personaje y sus controles.</translation>
    </message>
    <message>
        <source>Goes to the same nodes on the other side.</source>
        <translation>Pasa a los mismos nodos del otro lado.</translation>
    </message>
    <message>
        <source>Show or Hide in the Game</source>
        <translation>Mostrar u ocultar en el juego</translation>
    </message>
</context>
<context>
    <name>sinew::SceneTree</name>
    <message>
        <source>Scene tree</source>
        <translation>Árbol de la escena</translation>
    </message>
    <message>
        <source>Lock or unlock (%1)</source>
        <translation>Bloquear o desbloquear (%1)</translation>
    </message>
    <message>
        <source>Hide or show (%1)</source>
        <translation>Ocultar o mostrar (%1)</translation>
    </message>
    <message>
        <source>Open or import a model, and its parts appear here.</source>
        <translation>Abra o importe un modelo y sus partes aparecerán aquí.</translation>
    </message>
</context>
<context>
    <name>sinew::SculptTool</name>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Drag: sculpt · Shift: smooth · Ctrl: deflate or erase · [ ]: size</source>
        <translation>Arrastrar: esculpir · Mayús: suavizar · Ctrl: desinflar o borrar · [ ]: tamaño</translation>
    </message>
    <message>
        <source>The brush&apos;s radius, in metres ([ and ])</source>
        <translation>El radio del pincel, en metros ([ y ])</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Strength, from 0 to 1. Pen pressure scales it.</source>
        <translation>Fuerza, de 0 a 1. La presión del lápiz la modula.</translation>
    </message>
    <message>
        <source>What the brush does</source>
        <translation>Lo que hace el pincel</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>Agarrar</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Suavizar</translation>
    </message>
    <message>
        <source>Inflate</source>
        <translation>Inflar</translation>
    </message>
    <message>
        <source>Deflate</source>
        <translation>Desinflar</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Aplanar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Whether the brush reaches all that is inside it, or only along the surface</source>
        <translation>Si el pincel alcanza todo lo que hay en su interior o solo sigue la superficie</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>Sculpts the other side too. A shape or a corrective of one side gets its twin.</source>
        <translation>Esculpe también el otro lado. Una forma o correctiva de un lado recibe su gemela.</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selec.</translation>
    </message>
    <message>
        <source>Sculpts only the selected meshes, and drives a corrective by the selected joints.</source>
        <translation>Esculpe solo las mallas seleccionadas y conduce la correctiva con los huesos seleccionados.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Sculpting a corrective for this pose</source>
        <translation>Esculpiendo una correctiva para esta pose</translation>
    </message>
    <message>
        <source>Sculpting “%1”</source>
        <translation>Esculpiendo «%1»</translation>
    </message>
</context>
<context>
    <name>sinew::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
</context>
<context>
    <name>sinew::SelectTool</name>
    <message>
        <source>Click: select · Shift: add or remove · Drag: box · Double-click: mesh · %1, %2, %3: move, rotate, scale</source>
        <translation>Clic: seleccionar · Mayús: añadir o quitar · Arrastrar: marco · Doble clic: malla · %1, %2, %3: mover, rotar, escalar</translation>
    </message>
</context>
<context>
    <name>sinew::SelectionSets</name>
    <message>
        <source>Selects this set. Shift adds it to the selection.</source>
        <translation>Selecciona este conjunto. Mayús lo añade a la selección.</translation>
    </message>
    <message>
        <source>Delete the selection set</source>
        <translation>Borrar el conjunto de selección</translation>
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
        <translation>Se desactivó la vista escalonada, porque este fotograma está entre claves.</translation>
    </message>
</context>
<context>
    <name>sinew::ShapeSection</name>
    <message>
        <source>Create Controls builds an animator&apos;s rig from the parts. Select any node to give it a shape of its own.</source>
        <translation>Crear controles construye un rig de animación a partir de las partes. Seleccione cualquier nodo para darle una forma propia.</translation>
    </message>
    <message>
        <source>The outline by which the node is seen and picked</source>
        <translation>El contorno por el que se ve y se elige el nodo</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Its width, in metres</source>
        <translation>Su ancho, en metros</translation>
    </message>
    <message>
        <source>Where it is from the node, in metres</source>
        <translation>Dónde está respecto al nodo, en metros</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Its turn on the node, in degrees</source>
        <translation>Su giro sobre el nodo, en grados</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>Color…</translation>
    </message>
    <message>
        <source>Gives the shape a colour of its own.</source>
        <translation>Da a la forma un color propio.</translation>
    </message>
    <message>
        <source>Colour by Side</source>
        <translation>Color por lado</translation>
    </message>
    <message>
        <source>Blue on the left, red on the right and yellow in the middle</source>
        <translation>Azul a la izquierda, rojo a la derecha y amarillo en el centro</translation>
    </message>
    <message>
        <source>Posing by hand leaves a locked channel as it is.</source>
        <translation>Posar a mano no cambia un canal bloqueado.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Desfase</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
</context>
<context>
    <name>sinew::ShapeTree</name>
    <message>
        <source>Brows</source>
        <translation>Cejas</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Ojos</translation>
    </message>
    <message>
        <source>Cheeks and nose</source>
        <translation>Mejillas y nariz</translation>
    </message>
    <message>
        <source>Jaw</source>
        <translation>Mandíbula</translation>
    </message>
    <message>
        <source>Visemes</source>
        <translation>Visemas</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>Boca</translation>
    </message>
    <message>
        <source>Correctives</source>
        <translation>Correctivas</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>Drag a slider, or click it to type. Left and Right step it, and the diamond keys it. Double-click a name to rename.</source>
        <translation>Arrastre un deslizador o haga clic para escribir. Izquierda y Derecha lo ajustan, y el rombo crea una clave. Doble clic en un nombre para cambiarlo.</translation>
    </message>
</context>
<context>
    <name>sinew::ShapesFeature</name>
    <message>
        <source>Open or import a mesh first.</source>
        <translation>Primero abra o importe una malla.</translation>
    </message>
    <message>
        <source>The character has no shapes yet.</source>
        <translation>El personaje aún no tiene formas.</translation>
    </message>
    <message>
        <source>Choose a shape in the Shapes panel first.</source>
        <translation>Primero elija una forma en el panel Formas.</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>Nueva forma</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Rename Shape…</source>
        <translation>Renombrar forma…</translation>
    </message>
    <message>
        <source>Group Shapes…</source>
        <translation>Agrupar formas…</translation>
    </message>
    <message>
        <source>Duplicate Shape</source>
        <translation>Duplicar forma</translation>
    </message>
    <message>
        <source>Mirror Shape</source>
        <translation>Reflejar forma</translation>
    </message>
    <message>
        <source>Split into Left and Right</source>
        <translation>Dividir en izquierda y derecha</translation>
    </message>
    <message>
        <source>Delete Shapes</source>
        <translation>Eliminar formas</translation>
    </message>
    <message>
        <source>Reset Shapes</source>
        <translation>Restablecer formas</translation>
    </message>
    <message>
        <source>Sets every slider that is raised back to 0. In a clip, that makes keys.</source>
        <translation>Devuelve todos los deslizadores a 0. En un clip, crea claves.</translation>
    </message>
    <message>
        <source>Shape from File…</source>
        <translation>Forma desde archivo…</translation>
    </message>
    <message>
        <source>Transfer Shapes from File…</source>
        <translation>Transferir formas desde archivo…</translation>
    </message>
    <message>
        <source>Select the meshes that take, then Shift+click the one that gives.</source>
        <translation>Seleccione las mallas que reciben y haga Mayús+clic en la que da.</translation>
    </message>
    <message>
        <source>Shape from Mesh</source>
        <translation>Forma desde malla</translation>
    </message>
    <message>
        <source>Makes a shape of how the mesh selected last, a remodelled copy, differs from the first.</source>
        <translation>Crea una forma con la diferencia entre la última malla seleccionada, una copia remodelada, y la primera.</translation>
    </message>
    <message>
        <source>Transfer Shapes</source>
        <translation>Transferir formas</translation>
    </message>
    <message>
        <source>Gives the selected meshes, such as clothes, the shapes of the mesh selected last.</source>
        <translation>Da a las mallas seleccionadas, como la ropa, las formas de la última seleccionada.</translation>
    </message>
    <message>
        <source>Import Shape Animation…</source>
        <translation>Importar animación de formas…</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tablas (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Sculpt</source>
        <translation>Esculpir</translation>
    </message>
    <message>
        <source>Sculpt the chosen shape or, on a posed mesh, a corrective for that pose.</source>
        <translation>Esculpa la forma elegida o, en una malla posada, una correctiva para esa pose.</translation>
    </message>
    <message>
        <source>Sculpt Corrective</source>
        <translation>Esculpir correctiva</translation>
    </message>
    <message>
        <source>Mends how this pose looks. What you sculpt shows whenever the joints there bend this way.</source>
        <translation>Corrige el aspecto de esta pose. Lo que esculpa se verá siempre que esos huesos se doblen así.</translation>
    </message>
    <message>
        <source>Pose a joint in the Skin or Animate workspace first.</source>
        <translation>Primero pose un hueso en el espacio Piel o Animar.</translation>
    </message>
    <message>
        <source>Add Driver…</source>
        <translation>Añadir conductor…</translation>
    </message>
    <message>
        <source>Add Face Controls…</source>
        <translation>Añadir controles faciales…</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>Find a shape</source>
        <translation>Buscar una forma</translation>
    </message>
    <message>
        <source>Shows only the shapes whose name or group holds this text.</source>
        <translation>Muestra solo las formas cuyo nombre o grupo contiene este texto.</translation>
    </message>
    <message>
        <source>More for shapes</source>
        <translation>Más opciones de formas</translation>
    </message>
    <message>
        <source>There are no shapes yet. Add one and sculpt it, or pose a joint and sculpt a corrective.</source>
        <translation>Aún no hay formas. Añada una y escúlpala, o pose un hueso y esculpa una correctiva.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>Deslizadores</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Cara</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>Conductores</translation>
    </message>
</context>
<context>
    <name>sinew::ShareBars</name>
    <message>
        <source>Meshes</source>
        <translation>Mallas</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Claves</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
</context>
<context>
    <name>sinew::ShortcutDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Find by name or key</source>
        <translation>Buscar por nombre o tecla</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Acciones</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Atajo</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Qué hace</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Restablecer todo</translation>
    </message>
    <message>
        <source>Gives every action its original keys.</source>
        <translation>Devuelve a cada acción sus teclas originales.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Click here, then press the keys for the chosen action.</source>
        <translation>Haga clic aquí y luego pulse las teclas para la acción elegida.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Leaves the chosen action without keys.</source>
        <translation>Deja sin teclas la acción elegida.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Gives the chosen action its original keys.</source>
        <translation>Devuelve a la acción elegida sus teclas originales.</translation>
    </message>
    <message>
        <source>These keys were taken from “%1”.</source>
        <translation>Estas teclas se quitaron de «%1».</translation>
    </message>
</context>
<context>
    <name>sinew::ShownCurves</name>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Desfase</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>IK blend</source>
        <translation>Mezcla IK</translation>
    </message>
    <message>
        <source>Foot roll</source>
        <translation>Balanceo pie</translation>
    </message>
    <message>
        <source>Aim weight</source>
        <translation>Peso apuntado</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Padre</translation>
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
        <translation>Ladeo del pie</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Estiramiento</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>Curvar</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Separar</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Visible</translation>
    </message>
</context>
<context>
    <name>sinew::SimilarityMap</name>
    <message>
        <source>Similarity map</source>
        <translation>Mapa de similitud</translation>
    </message>
    <message>
        <source>The first take runs down and the second across; bright frames are alike. White dots are transitions of the graph, rings are too rough or dead ends, and red ones are forbidden. Click one to preview or forbid it.</source>
        <translation>La primera toma va en vertical y la segunda en horizontal; los fotogramas claros se parecen. Los puntos blancos son transiciones del grafo; los anillos, transiciones demasiado bruscas o sin salida; y los rojos, las prohibidas. Haga clic en una para previsualizarla o prohibirla.</translation>
    </message>
</context>
<context>
    <name>sinew::SizeCurve</name>
    <message>
        <source>The size at each tolerance. Drag to choose one.</source>
        <translation>El tamaño con cada tolerancia. Arrastre para elegir una.</translation>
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
        <translation>Usa la tolerancia para reducir el archivo glTF, hasta donde el motor lo lea.</translation>
    </message>
    <message>
        <source>Compress</source>
        <translation>Comprimir</translation>
    </message>
    <message>
        <source>Open or build something first.</source>
        <translation>Primero abra o cree algo.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>%1, with a worst error of %L2 mm.</source>
        <translation>%1, con un error máximo de %L2 mm.</translation>
    </message>
    <message>
        <source>About %1, with a worst error of about %L2 mm.</source>
        <translation>Unos %1, con un error máximo de unos %L2 mm.</translation>
    </message>
</context>
<context>
    <name>sinew::SkinFeature</name>
    <message>
        <source>Bind a mesh first.</source>
        <translation>Primero vincule una malla.</translation>
    </message>
    <message>
        <source>Go to the Skin workspace first.</source>
        <translation>Primero vaya al espacio Piel.</translation>
    </message>
    <message>
        <source>Paint Weights</source>
        <translation>Pintar pesos</translation>
    </message>
    <message>
        <source>Paint how much the selected joint moves the skin.</source>
        <translation>Pinte cuánto mueve la piel el hueso seleccionado.</translation>
    </message>
    <message>
        <source>Select Vertices</source>
        <translation>Seleccionar vértices</translation>
    </message>
    <message>
        <source>Choose the vertices that painting and binding may change.</source>
        <translation>Elija los vértices que pueden cambiar al pintar y vincular.</translation>
    </message>
    <message>
        <source>Bone Radii</source>
        <translation>Radios de huesos</translation>
    </message>
    <message>
        <source>See and drag how far each bone reaches in inverse-distance binding.</source>
        <translation>Vea y arrastre el alcance de cada hueso en la vinculación por distancia inversa.</translation>
    </message>
    <message>
        <source>Select a joint first.</source>
        <translation>Primero seleccione un hueso.</translation>
    </message>
    <message>
        <source>Flood…</source>
        <translation>Rellenar…</translation>
    </message>
    <message>
        <source>Smooth…</source>
        <translation>Suavizar…</translation>
    </message>
    <message>
        <source>Prune…</source>
        <translation>Depurar…</translation>
    </message>
    <message>
        <source>Limit Influences…</source>
        <translation>Limitar influencias…</translation>
    </message>
    <message>
        <source>Mirror Weights…</source>
        <translation>Reflejar pesos…</translation>
    </message>
    <message>
        <source>Move Weights</source>
        <translation>Mover pesos</translation>
    </message>
    <message>
        <source>Hands the weights of the joint selected first to the one selected last.</source>
        <translation>Pasa los pesos del primer hueso seleccionado al último.</translation>
    </message>
    <message>
        <source>Select the joint that gives, then Shift+click the one that takes.</source>
        <translation>Seleccione el hueso que los cede y haga Mayús+clic en el que los recibe.</translation>
    </message>
    <message>
        <source>Transfer Weights</source>
        <translation>Transferir pesos</translation>
    </message>
    <message>
        <source>Gives the selected meshes, such as clothes, the weights of the mesh selected last.</source>
        <translation>Da a las mallas seleccionadas, como la ropa, los pesos de la última malla seleccionada.</translation>
    </message>
    <message>
        <source>Select the clothes, then Shift+click the body.</source>
        <translation>Seleccione la ropa y haga Mayús+clic en el cuerpo.</translation>
    </message>
    <message>
        <source>Range of Motion</source>
        <translation>Rango de movilidad</translation>
    </message>
    <message>
        <source>Range of motion</source>
        <translation>Rango de movilidad</translation>
    </message>
    <message>
        <source>Lock or Unlock Weights</source>
        <translation>Bloquear o desbloquear pesos</translation>
    </message>
    <message>
        <source>A locked joint&apos;s weights are changed neither by painting nor by binding.</source>
        <translation>Los pesos de un hueso bloqueado no cambian al pintar ni al vincular.</translation>
    </message>
    <message>
        <source>Unbind</source>
        <translation>Desvincular</translation>
    </message>
    <message>
        <source>Removes the selected meshes&apos; weights, leaving them where they are.</source>
        <translation>Quita los pesos de las mallas seleccionadas, sin moverlas.</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Adds the neighbours of the selected vertices.</source>
        <translation>Añade los vecinos de los vértices seleccionados.</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>Reducir</translation>
    </message>
    <message>
        <source>Drops the selected vertices at the edge.</source>
        <translation>Deselecciona los vértices del borde de la selección.</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Deseleccionar</translation>
    </message>
    <message>
        <source>With no vertices selected, all can be painted.</source>
        <translation>Sin vértices seleccionados, se pueden pintar todos.</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Selects the vertices that are not selected.</source>
        <translation>Selecciona los vértices que no están seleccionados.</translation>
    </message>
    <message>
        <source>Select Joint&apos;s Vertices</source>
        <translation>Seleccionar vértices del hueso</translation>
    </message>
    <message>
        <source>Selects the vertices that the joint moves.</source>
        <translation>Selecciona los vértices que mueve el hueso.</translation>
    </message>
    <message>
        <source>Replace Mesh…</source>
        <translation>Reemplazar malla…</translation>
    </message>
    <message>
        <source>Replace Mesh</source>
        <translation>Reemplazar malla</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vértices</translation>
    </message>
    <message>
        <source>Only the selected vertices can change (%1 deselects)</source>
        <translation>Solo pueden cambiar los vértices seleccionados (%1 los deselecciona)</translation>
    </message>
    <message>
        <source>Take Snapshot</source>
        <translation>Tomar instantánea</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Instantánea</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Pesos</translation>
    </message>
    <message>
        <source>Improve</source>
        <translation>Mejorar</translation>
    </message>
</context>
<context>
    <name>sinew::SkinPanel</name>
    <message>
        <source>Bind</source>
        <translation>Vincular</translation>
    </message>
    <message>
        <source>Open or import a mesh first.</source>
        <translation>Primero abra o importe una malla.</translation>
    </message>
    <message>
        <source>Build a skeleton in the Rig workspace first.</source>
        <translation>Primero cree un esqueleto en el espacio Rig.</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Huesos</translation>
    </message>
    <message>
        <source>Nothing is bound yet. Press Bind to make the mesh follow the skeleton.</source>
        <translation>Aún no hay nada vinculado. Pulse Vincular para que la malla siga al esqueleto.</translation>
    </message>
    <message>
        <source>Rebind Joints</source>
        <translation>Revincular huesos</translation>
    </message>
    <message>
        <source>Gives only the selected joints fresh weights. The others share the rest as before.</source>
        <translation>Da pesos nuevos solo a los huesos seleccionados. Los demás se reparten el resto como antes.</translation>
    </message>
    <message>
        <source>Select the joints first.</source>
        <translation>Primero seleccione los huesos.</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vértices</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Check Deformation</source>
        <translation>Revisar deformación</translation>
    </message>
    <message>
        <source>Bends every joint and lists the worst places.</source>
        <translation>Dobla todos los huesos e indica los peores lugares.</translation>
    </message>
    <message>
        <source>Find a joint</source>
        <translation>Buscar un hueso</translation>
    </message>
    <message>
        <source>Shows only the joints whose names hold this text.</source>
        <translation>Muestra solo los huesos cuyo nombre contiene este texto.</translation>
    </message>
    <message>
        <source>Weights of the selected vertices</source>
        <translation>Pesos de los vértices seleccionados</translation>
    </message>
    <message>
        <source>Type a weight from 0 to 1. The vertex&apos;s other joints make room for it.</source>
        <translation>Escriba un peso de 0 a 1. Los demás huesos del vértice se ajustan en consecuencia.</translation>
    </message>
    <message>
        <source>Select vertices (V) to see their weights here. While any are selected, only they can be painted or bound.</source>
        <translation>Seleccione vértices (V) para ver aquí sus pesos. Mientras haya alguno seleccionado, solo esos se pueden pintar o vincular.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Makes the selected meshes, or all, follow the skeleton. Locked and painted weights stay, and so do those outside any selected vertices.</source>
        <translation>Hace que las mallas seleccionadas, o todas, sigan al esqueleto. Se conservan los pesos bloqueados y pintados, y los de fuera de los vértices seleccionados.</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>Copias</translation>
    </message>
</context>
<context>
    <name>sinew::Snapping</name>
    <message>
        <source>Limb&apos;s middle</source>
        <translation>Centro de extremidad</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Vértice</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>Sin ajuste</translation>
    </message>
</context>
<context>
    <name>sinew::SnapshotsPanel</name>
    <message>
        <source>Take a snapshot before you try something. You can then compare with it, blend it, or brush it back in.</source>
        <translation>Tome una instantánea antes de probar algo. Después podrá compararla, mezclarla o volver a pintarla.</translation>
    </message>
    <message>
        <source>Snapshots of the weights</source>
        <translation>Instantáneas de los pesos</translation>
    </message>
    <message>
        <source>Double-click to rename. The Snapshot brush paints the chosen one back in.</source>
        <translation>Doble clic para renombrar. El pincel Instantánea vuelve a pintar la elegida.</translation>
    </message>
    <message>
        <source>Hold to Compare</source>
        <translation>Mantener para comparar</translation>
    </message>
    <message>
        <source>Shows the snapshot&apos;s weights while it is held down.</source>
        <translation>Muestra los pesos de la instantánea mientras se mantiene pulsado.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Puts the snapshot&apos;s weights back, on the selected vertices or on all.</source>
        <translation>Repone los pesos de la instantánea, en los vértices seleccionados o en todos.</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mezcla</translation>
    </message>
</context>
<context>
    <name>sinew::SpaceActions</name>
    <message>
        <source>Select what is to move, choose this, and click where it goes.</source>
        <translation>Seleccione lo que debe moverse, elija esto y haga clic en su destino.</translation>
    </message>
    <message>
        <source>Snap to Node</source>
        <translation>Ajustar a un nodo</translation>
    </message>
    <message>
        <source>Click the node to snap to.</source>
        <translation>Haga clic en el nodo de destino.</translation>
    </message>
    <message>
        <source>Snap over a Range…</source>
        <translation>Ajustar en un intervalo…</translation>
    </message>
    <message>
        <source>Hold in the World…</source>
        <translation>Sujetar en el mundo…</translation>
    </message>
    <message>
        <source>Moves the selection&apos;s motion to a new control, about the pivot if you have placed one with Shift+right-click.</source>
        <translation>Pasa el movimiento de la selección a un control nuevo, con el pivote si ha colocado uno con Mayús+clic derecho.</translation>
    </message>
    <message>
        <source>Temporary Control in the World</source>
        <translation>Control temporal en el mundo</translation>
    </message>
    <message>
        <source>Temporary Control on a Node</source>
        <translation>Control temporal en un nodo</translation>
    </message>
    <message>
        <source>Click the node that is to carry the control.</source>
        <translation>Haga clic en el nodo que llevará el control.</translation>
    </message>
    <message>
        <source>Bake Back</source>
        <translation>Hornear de vuelta</translation>
    </message>
    <message>
        <source>Select a temporary control first.</source>
        <translation>Primero seleccione un control temporal.</translation>
    </message>
    <message>
        <source>Bake Constraints</source>
        <translation>Hornear restricciones</translation>
    </message>
    <message>
        <source>Snap and Hold</source>
        <translation>Ajustar y sujetar</translation>
    </message>
    <message>
        <source>Go to the Animate workspace first.</source>
        <translation>Primero vaya al espacio Animar.</translation>
    </message>
</context>
<context>
    <name>sinew::SplitDialog</name>
    <message>
        <source>Cut at This Frame</source>
        <translation>Cortar en este fotograma</translation>
    </message>
    <message>
        <source>Parts the range that the playhead is in, or starts a new one there.</source>
        <translation>Parte el intervalo en que está el cursor, o empieza ahí uno nuevo.</translation>
    </message>
    <message>
        <source>Each range of frames becomes a clip. Scrub the timeline, and cut.</source>
        <translation>Cada intervalo de fotogramas será un clip. Recorra la línea de tiempo y corte.</translation>
    </message>
    <message>
        <source>The first frame</source>
        <translation>El primer fotograma</translation>
    </message>
    <message>
        <source>The last frame</source>
        <translation>El último fotograma</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Leave This Range Out</source>
        <translation>Omitir este intervalo</translation>
    </message>
</context>
<context>
    <name>sinew::StartScreen</name>
    <message>
        <source>Projects and models that you open are listed here. You can also drop one on this window.</source>
        <translation>Aquí aparecen los proyectos y modelos que abra. También puede soltar uno en esta ventana.</translation>
    </message>
    <message>
        <source>Your own work</source>
        <translation>Su propio trabajo</translation>
    </message>
    <message>
        <source>Start with a sample</source>
        <translation>Empezar con un ejemplo</translation>
    </message>
    <message>
        <source>Rigs, skins and animates game characters.</source>
        <translation>Crea el rig, la piel y la animación de personajes de videojuegos.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Archivos recientes</translation>
    </message>
    <message>
        <source>Sinew ended before “%1” was saved. The work was kept as it was at %2.</source>
        <translation>Sinew se cerró antes de guardar «%1». El trabajo se conservó tal como estaba en este momento: %2.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Delete It</source>
        <translation>Eliminarlo</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Esto no se puede deshacer.</translation>
    </message>
</context>
<context>
    <name>sinew::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Stops the running job (Esc).</source>
        <translation>Detiene la tarea en curso (Esc).</translation>
    </message>
    <message>
        <source>Adjust: %1</source>
        <translation>Ajustar: %1</translation>
    </message>
    <message>
        <source>Ends the recording and saves the recipe.</source>
        <translation>Termina la grabación y guarda la receta.</translation>
    </message>
    <message>
        <source>Recorded steps: %L1</source>
        <translation>Pasos grabados: %L1</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Simulando</translation>
    </message>
    <message>
        <source>Vertices: %L1 · Joints: %L2</source>
        <translation>Vértices: %L1 · Huesos: %L2</translation>
    </message>
</context>
<context>
    <name>sinew::SynthesisFeature</name>
    <message>
        <source>Draw Path</source>
        <translation>Dibujar ruta</translation>
    </message>
    <message>
        <source>Draw and edit the path on the floor that new motion follows.</source>
        <translation>Dibuje y edite en el suelo la ruta que sigue el movimiento nuevo.</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Pilotar</translation>
    </message>
    <message>
        <source>Steer the character live by motion matching, and record the drive as a clip.</source>
        <translation>Pilote al personaje en tiempo real por motion matching y grabe el resultado como clip.</translation>
    </message>
    <message>
        <source>Library…</source>
        <translation>Biblioteca…</translation>
    </message>
    <message>
        <source>Choose the motion library&apos;s clips, and see its coverage and its motion graph.</source>
        <translation>Elija los clips de la biblioteca de movimiento y vea su cobertura y su grafo de movimiento.</translation>
    </message>
    <message>
        <source>Use All Clips</source>
        <translation>Usar todo</translation>
    </message>
    <message>
        <source>Puts every clip into the motion library.</source>
        <translation>Pone todos los clips en la biblioteca de movimiento.</translation>
    </message>
    <message>
        <source>Import some takes first.</source>
        <translation>Primero importe algunas tomas.</translation>
    </message>
    <message>
        <source>Clear Path</source>
        <translation>Borrar ruta</translation>
    </message>
    <message>
        <source>Removes the path from the floor.</source>
        <translation>Quita la ruta del suelo.</translation>
    </message>
    <message>
        <source>There is no path.</source>
        <translation>No hay ninguna ruta.</translation>
    </message>
    <message>
        <source>Add This Pose</source>
        <translation>Añadir esta pose</translation>
    </message>
    <message>
        <source>Adds the pose of this frame to those that new motion passes through.</source>
        <translation>Añade la pose de este fotograma a aquellas por las que pasa el movimiento nuevo.</translation>
    </message>
    <message>
        <source>Exporting the motion database</source>
        <translation>Exportando la base de datos de movimiento</translation>
    </message>
    <message>
        <source>Exported the motion database to %1.</source>
        <translation>Se exportó la base de datos de movimiento a %1.</translation>
    </message>
    <message>
        <source>Export Motion Database…</source>
        <translation>Exportar base de datos de movimiento…</translation>
    </message>
    <message>
        <source>Writes the library&apos;s poses and weighted features, for motion matching in a game.</source>
        <translation>Escribe las poses y las características ponderadas de la biblioteca, para el motion matching de un juego.</translation>
    </message>
    <message>
        <source>Export Motion Database</source>
        <translation>Exportar base de datos de movimiento</translation>
    </message>
    <message>
        <source>Motion database (*.smdb)</source>
        <translation>Base de datos de movimiento (*.smdb)</translation>
    </message>
    <message>
        <source>Choose the library&apos;s clips first.</source>
        <translation>Primero elija los clips de la biblioteca.</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generar</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Ciclos</translation>
    </message>
    <message>
        <source>Build a skeleton first.</source>
        <translation>Primero cree un esqueleto.</translation>
    </message>
    <message>
        <source>Add a Walk</source>
        <translation>Añadir caminata</translation>
    </message>
    <message>
        <source>Adds a walk cycle made from the character&apos;s parts. The Cycles page of the Motion workspace changes it.</source>
        <translation>Añade un ciclo de caminata hecho a partir de las partes. Se cambia en la página Ciclos del espacio Movimiento.</translation>
    </message>
    <message>
        <source>Add Cycle…</source>
        <translation>Añadir ciclo…</translation>
    </message>
</context>
<context>
    <name>sinew::TakesPage</name>
    <message>
        <source>Feet</source>
        <translation>Pies</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>Limpieza</translation>
    </message>
    <message>
        <source>Loop and join</source>
        <translation>Bucles y uniones</translation>
    </message>
    <message>
        <source>Fewer keys</source>
        <translation>Menos claves</translation>
    </message>
    <message>
        <source>Retarget Takes…</source>
        <translation>Retarget de tomas…</translation>
    </message>
    <message>
        <source>Puts the motion in BVH, FBX or glTF files on this character, whatever their skeleton.</source>
        <translation>Aplica a este personaje el movimiento de archivos BVH, FBX o glTF, sea cual sea su esqueleto.</translation>
    </message>
    <message>
        <source>Open a character with a skeleton first.</source>
        <translation>Primero abra un personaje con esqueleto.</translation>
    </message>
    <message>
        <source>Follow Character</source>
        <translation>Seguir al personaje</translation>
    </message>
    <message>
        <source>In the Motion workspace, the view travels with the character.</source>
        <translation>En el espacio Movimiento, la vista se desplaza con el personaje.</translation>
    </message>
    <message>
        <source>Detect Contacts</source>
        <translation>Detectar contactos</translation>
    </message>
    <message>
        <source>Lock Feet</source>
        <translation>Bloquear pies</translation>
    </message>
    <message>
        <source>Resample…</source>
        <translation>Remuestrear…</translation>
    </message>
    <message>
        <source>Smooth…</source>
        <translation>Suavizar…</translation>
    </message>
    <message>
        <source>Takes the jitter out of the selected joints&apos; motion, or of all.</source>
        <translation>Quita el temblor del movimiento de los huesos seleccionados, o de todos.</translation>
    </message>
    <message>
        <source>Mend Glitches…</source>
        <translation>Reparar fallos…</translation>
    </message>
    <message>
        <source>Drop Calibration Frame</source>
        <translation>Quitar fotog. de calibración</translation>
    </message>
    <message>
        <source>Make Loop</source>
        <translation>Crear bucle</translation>
    </message>
    <message>
        <source>Adds the clip&apos;s best cycle as a seamless loop with root motion.</source>
        <translation>Añade el mejor ciclo del clip como un bucle sin saltos, con movimiento raíz.</translation>
    </message>
    <message>
        <source>Loop in Place</source>
        <translation>Bucle en el sitio</translation>
    </message>
    <message>
        <source>Adds the clip&apos;s best cycle as a seamless loop that stays on the spot.</source>
        <translation>Añade el mejor ciclo del clip como un bucle sin saltos que se queda en el sitio.</translation>
    </message>
    <message>
        <source>Make Loop with Options…</source>
        <translation>Crear bucle con opciones…</translation>
    </message>
    <message>
        <source>The clip that Join fades into</source>
        <translation>El clip con el que se funde Unir con</translation>
    </message>
    <message>
        <source>Join To…</source>
        <translation>Unir con…</translation>
    </message>
    <message>
        <source>Adds a clip that plays this one and fades into the one chosen on the Takes page.</source>
        <translation>Añade un clip que reproduce este y se funde con el elegido en la página Tomas.</translation>
    </message>
    <message>
        <source>Retarget Takes</source>
        <translation>Retarget de tomas</translation>
    </message>
    <message>
        <source>Takes (%1)</source>
        <translation>Tomas (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Tomas</translation>
    </message>
    <message>
        <source>Clear Limbs…</source>
        <translation>Despejar extremidades…</translation>
    </message>
</context>
<context>
    <name>sinew::TargetPoseList</name>
    <message>
        <source>Go to a frame of any clip and add its pose. It takes two or more.</source>
        <translation>Vaya a un fotograma de cualquier clip y añada su pose. Hacen falta dos o más.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>When the new clip reaches the chosen pose, in seconds</source>
        <translation>Cuándo llega el clip nuevo a la pose elegida, en segundos</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Reach it at</source>
        <translation>Llegar a los</translation>
    </message>
    <message>
        <source>Poses to pass through</source>
        <translation>Poses por las que pasar</translation>
    </message>
    <message>
        <source>The poses, in order. Click one to see it.</source>
        <translation>Las poses, en orden. Haga clic en una para verla.</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1 a los %2 s</translation>
    </message>
    <message>
        <source>%1 s: %2</source>
        <translation>%1 s: %2</translation>
    </message>
    <message>
        <source>Removes the chosen pose from the list.</source>
        <translation>Quita de la lista la pose elegida.</translation>
    </message>
    <message>
        <source>Add a pose first.</source>
        <translation>Primero añada una pose.</translation>
    </message>
</context>
<context>
    <name>sinew::ThicknessView</name>
    <message>
        <source>Colour by thickness</source>
        <translation>Colorear según el grosor</translation>
    </message>
    <message>
        <source>Red is thinner than in the bind pose, and blue is thicker.</source>
        <translation>El rojo es más fino que en la pose de vinculación, y el azul, más grueso.</translation>
    </message>
    <message>
        <source>Show Before</source>
        <translation>Mostrar antes</translation>
    </message>
    <message>
        <source>Shows the skin without its improvement, in any pose, until the next edit.</source>
        <translation>Muestra la piel sin su mejora, en cualquier pose, hasta la siguiente edición.</translation>
    </message>
    <message>
        <source>%1% thinner</source>
        <translation>%1 % más fino</translation>
    </message>
    <message>
        <source>%1% thicker</source>
        <translation>%1 % más grueso</translation>
    </message>
    <message>
        <source>How the flesh&apos;s thickness differs from the bind pose&apos;s, in the worst fiftieth of the skin.</source>
        <translation>Cuánto difiere el grosor del de la pose de vinculación, en el peor 2 % de la piel.</translation>
    </message>
    <message>
        <source>In this pose</source>
        <translation>En esta pose</translation>
    </message>
    <message>
        <source>Thinner by</source>
        <translation>Más fino en</translation>
    </message>
    <message>
        <source>Thicker by</source>
        <translation>Más grueso en</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Measuring thickness</source>
        <translation>Midiendo el grosor</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Show After</source>
        <translation>Mostrar después</translation>
    </message>
    <message>
        <source>Play a clip, or bend a joint, to see where the flesh loses its shape.</source>
        <translation>Reproduzca un clip o doble un hueso para ver dónde pierde la forma el cuerpo.</translation>
    </message>
    <message>
        <source>Bind a mesh first.</source>
        <translation>Primero vincule una malla.</translation>
    </message>
</context>
<context>
    <name>sinew::TimeView</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Pose a joint or press %1, and a clip starts here.</source>
        <translation>Cambie la pose de un hueso o pulse %1, y aquí empezará un clip.</translation>
    </message>
    <message>
        <source>Choose a clip on the left to play it.</source>
        <translation>Elija un clip a la izquierda para reproducirlo.</translation>
    </message>
</context>
<context>
    <name>sinew::Timeline</name>
    <message>
        <source>Tall Key Editor</source>
        <translation>Editor de claves ampliado</translation>
    </message>
    <message>
        <source>Gives the key editors most of the window.</source>
        <translation>Cede casi toda la ventana a los editores de claves.</translation>
    </message>
    <message>
        <source>Go to the Animate workspace first.</source>
        <translation>Primero vaya al espacio Animar.</translation>
    </message>
</context>
<context>
    <name>sinew::ToolBox</name>
    <message>
        <source>Select Tool</source>
        <translation>Herramienta Seleccionar</translation>
    </message>
    <message>
        <source>Click or drag a box to select.</source>
        <translation>Haga clic o arrastre un marco para seleccionar.</translation>
    </message>
    <message>
        <source>Move Tool</source>
        <translation>Herramienta Mover</translation>
    </message>
    <message>
        <source>Move the selection by its handles.</source>
        <translation>Mueva la selección con sus tiradores.</translation>
    </message>
    <message>
        <source>Rotate Tool</source>
        <translation>Herramienta Rotar</translation>
    </message>
    <message>
        <source>Turn the selection by its rings.</source>
        <translation>Gire la selección con sus anillos.</translation>
    </message>
    <message>
        <source>Scale Tool</source>
        <translation>Herramienta Escalar</translation>
    </message>
    <message>
        <source>Scale the selection along its own axes.</source>
        <translation>Escale la selección en sus propios ejes.</translation>
    </message>
    <message>
        <source>Go to Rig, Skin or Animate first.</source>
        <translation>Primero vaya a Rig, Piel o Animar.</translation>
    </message>
    <message>
        <source>Select something that is not locked first.</source>
        <translation>Primero seleccione algo que no esté bloqueado.</translation>
    </message>
    <message>
        <source>Follows the mouse until a click. X, Y and Z constrain it, and digits give the amount.</source>
        <translation>Sigue al puntero hasta hacer clic. X, Y y Z lo restringen, y los dígitos indican la cantidad.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Rotar</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escalar</translation>
    </message>
</context>
<context>
    <name>sinew::TransformDrag</name>
    <message>
        <source>X, Y, Z: along an axis · Shift+X, Y, Z: in a plane · Type an amount · Ctrl: steps · Enter or click: done · Esc: cancel</source>
        <translation>X, Y, Z: en un eje · Mayús+X, Y, Z: en un plano · Escriba una cantidad · Ctrl: pasos · Intro o clic: terminar · Esc: cancelar</translation>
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
        <translation>%1 (escrito: %2)</translation>
    </message>
</context>
<context>
    <name>sinew::TransformSection</name>
    <message>
        <source>Position in the parent&apos;s space, in metres</source>
        <translation>Posición en el espacio del padre, en metros</translation>
    </message>
    <message>
        <source>Rotation, in degrees</source>
        <translation>Rotación, en grados</translation>
    </message>
    <message>
        <source>Axis of rotation</source>
        <translation>Eje de rotación</translation>
    </message>
    <message>
        <source>Angle about the axis, in degrees</source>
        <translation>Ángulo sobre el eje, en grados</translation>
    </message>
    <message>
        <source>The quaternion&apos;s W</source>
        <translation>La W del cuaternión</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>The order in which the angles apply. Changing it keeps the motion.</source>
        <translation>El orden en que se aplican los ángulos. Al cambiarlo se conserva el movimiento.</translation>
    </message>
    <message>
        <source>How the rotation is shown</source>
        <translation>Cómo se muestra la rotación</translation>
    </message>
    <message>
        <source>Euler angles</source>
        <translation>Ángulos Euler</translation>
    </message>
    <message>
        <source>Axis and angle</source>
        <translation>Eje y ángulo</translation>
    </message>
    <message>
        <source>Quaternion</source>
        <translation>Cuaternión</translation>
    </message>
    <message>
        <source>Near gimbal lock: two of the angles turn about almost the same axis. Another order avoids it.</source>
        <translation>Cerca del bloqueo de cardán: dos de los ángulos giran casi sobre el mismo eje. Otro orden lo evita.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Eje</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Desfase</translation>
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
        <translation>Ver</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation>Prohibir</translation>
    </message>
    <message>
        <source>Click a transition first.</source>
        <translation>Primero haga clic en una transición.</translation>
    </message>
    <message>
        <source>Loops a second either side of the transition in the 3D view.</source>
        <translation>Reproduce en bucle, en la vista 3D, un segundo a cada lado de la transición.</translation>
    </message>
    <message>
        <source>Keeps the graph from using this transition, or allows it again.</source>
        <translation>Impide que el grafo use esta transición, o vuelve a permitirla.</translation>
    </message>
    <message>
        <source>Click a transition to see it.</source>
        <translation>Haga clic en una transición para verla.</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1 a los %2 s</translation>
    </message>
    <message>
        <source>From %1
to %2</source>
        <translation>De %1
a %2</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
</context>
<context>
    <name>sinew::Transport</name>
    <message>
        <source>Play or Pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>First Frame</source>
        <translation>Primer fotograma</translation>
    </message>
    <message>
        <source>Last Frame</source>
        <translation>Último fotograma</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Fotograma anterior</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Fotograma siguiente</translation>
    </message>
    <message>
        <source>Of the selection, or with none of any node.</source>
        <translation>De la selección o, si no la hay, de cualquier nodo.</translation>
    </message>
    <message>
        <source>Previous Key</source>
        <translation>Clave anterior</translation>
    </message>
    <message>
        <source>Next Key</source>
        <translation>Clave siguiente</translation>
    </message>
    <message>
        <source>The current frame (Left and Right)</source>
        <translation>El fotograma actual (flechas izquierda y derecha)</translation>
    </message>
    <message>
        <source>The clip&apos;s first frame</source>
        <translation>El primer fotograma del clip</translation>
    </message>
    <message>
        <source>The clip&apos;s last frame</source>
        <translation>El último fotograma del clip</translation>
    </message>
    <message>
        <source>Frames a second. Keys keep their times in seconds.</source>
        <translation>Fotogramas por segundo. Las claves conservan sus tiempos en segundos.</translation>
    </message>
    <message>
        <source>How fast it plays: 1 is real time, and below 0 is backwards. The clip does not change.</source>
        <translation>La velocidad de reproducción: 1 es tiempo real y por debajo de 0 va hacia atrás. El clip no cambia.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>FPS</source>
        <translation>FPS</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
</context>
<context>
    <name>sinew::TubeTool</name>
    <message>
        <source>Click: start a tail or tentacle; its chain hangs from the selected joint</source>
        <translation>Clic: empezar una cola o un tentáculo; su cadena cuelga del hueso seleccionado</translation>
    </message>
    <message>
        <source>Click: next point · Drag a point: reshape · Backspace: remove the last · Enter or right-click: done · Esc: cancel</source>
        <translation>Clic: siguiente punto · Arrastrar un punto: modificar · Retroceso: quitar el último · Intro o clic derecho: terminar · Esc: cancelar</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>The radius at the start, in metres</source>
        <translation>El radio en el inicio, en metros</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Punta</translation>
    </message>
    <message>
        <source>The radius at the tip, in metres</source>
        <translation>El radio en la punta, en metros</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Huesos</translation>
    </message>
    <message>
        <source>The number of bones in the chain</source>
        <translation>El número de huesos de la cadena</translation>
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
        <translation>Arrastrar: seleccionar vértices · Clic: una pieza entera, o nada · Mayús: añadir · Ctrl: quitar · + y −: ampliar y reducir</translation>
    </message>
    <message>
        <source>What a drag draws</source>
        <translation>Lo que se dibuja al arrastrar</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Marco</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lazo</translation>
    </message>
</context>
<context>
    <name>sinew::ViewingActions</name>
    <message>
        <source>%1 Workspace</source>
        <translation>Espacio %1</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Rig</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Piel</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Animar</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Frame Selection</source>
        <translation>Encuadrar selección</translation>
    </message>
    <message>
        <source>With nothing selected, frames everything.</source>
        <translation>Si no hay nada seleccionado, lo encuadra todo.</translation>
    </message>
    <message>
        <source>Frame All</source>
        <translation>Encuadrar todo</translation>
    </message>
    <message>
        <source>Without perspective. Again looks from the other side.</source>
        <translation>Sin perspectiva. Si se repite, mira desde el lado opuesto.</translation>
    </message>
    <message>
        <source>Front View</source>
        <translation>Vista frontal</translation>
    </message>
    <message>
        <source>Side View</source>
        <translation>Vista lateral</translation>
    </message>
    <message>
        <source>Top View</source>
        <translation>Vista superior</translation>
    </message>
    <message>
        <source>Perspective or Orthographic</source>
        <translation>Perspectiva u ortográfica</translation>
    </message>
    <message>
        <source>Maya-Style Navigation</source>
        <translation>Navegación al estilo de Maya</translation>
    </message>
    <message>
        <source>Alt with the left, middle and right button orbits, pans and zooms.</source>
        <translation>Alt con el botón izquierdo, central y derecho orbita, desplaza y hace zoom.</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Alámbrico</translation>
    </message>
    <message>
        <source>Draws the meshes&apos; edges.</source>
        <translation>Dibuja las aristas de las mallas.</translation>
    </message>
    <message>
        <source>X-Ray</source>
        <translation>Rayos X</translation>
    </message>
    <message>
        <source>Makes the meshes see-through.</source>
        <translation>Vuelve translúcidas las mallas.</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Huesos</translation>
    </message>
    <message>
        <source>Draws the skeleton over the meshes.</source>
        <translation>Dibuja el esqueleto por encima de las mallas.</translation>
    </message>
    <message>
        <source>Local Axes</source>
        <translation>Ejes locales</translation>
    </message>
    <message>
        <source>Draws each joint&apos;s own X, Y and Z.</source>
        <translation>Dibuja los ejes X, Y y Z propios de cada hueso.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Writes each joint&apos;s name beside it.</source>
        <translation>Escribe junto a cada hueso su nombre.</translation>
    </message>
    <message>
        <source>All Joints&apos; Weights</source>
        <translation>Pesos de todos los huesos</translation>
    </message>
    <message>
        <source>In the Skin workspace, shows every joint in its own colour.</source>
        <translation>En el espacio Piel, muestra cada hueso con su propio color.</translation>
    </message>
    <message>
        <source>Split View</source>
        <translation>Dividir vista</translation>
    </message>
    <message>
        <source>Goes from one view to two, to four and back. Each has its own camera.</source>
        <translation>Pasa de una vista a dos, a cuatro y de vuelta. Cada una tiene su cámara.</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Arcilla</translation>
    </message>
    <message>
        <source>Shows the form alone, with its folds darkened, in place of the materials.</source>
        <translation>Muestra solo la forma, con sus pliegues oscurecidos, en vez de los materiales.</translation>
    </message>
    <message>
        <source>Mark Clipping</source>
        <translation>Marcar penetraciones</translation>
    </message>
    <message>
        <source>Shows in red where the skin passes through the floor or itself.</source>
        <translation>Muestra en rojo dónde la piel atraviesa el suelo o a sí misma.</translation>
    </message>
    <message>
        <source>Grid and Shadow</source>
        <translation>Cuadrícula y sombra</translation>
    </message>
    <message>
        <source>Full Quality While Moving</source>
        <translation>Calidad completa en movimiento</translation>
    </message>
    <message>
        <source>When this is off, smooth edges, folds and outlines wait until the view is at rest.</source>
        <translation>Si está desactivado, los bordes suaves, los pliegues y los contornos esperan a que la vista repose.</translation>
    </message>
</context>
<context>
    <name>sinew::ViewingAids</name>
    <message>
        <source>Onion Skins</source>
        <translation>Papel cebolla</translation>
    </message>
    <message>
        <source>Shows earlier poses in red and later ones in green.</source>
        <translation>Muestra las poses anteriores en rojo y las posteriores en verde.</translation>
    </message>
    <message>
        <source>How far apart the onion skins are</source>
        <translation>Separación del papel cebolla</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Claves</translation>
    </message>
    <message>
        <source>1 frame</source>
        <translation>1 fotograma</translation>
    </message>
    <message>
        <source>2 frames</source>
        <translation>2 fotogramas</translation>
    </message>
    <message>
        <source>4 frames</source>
        <translation>4 fotogramas</translation>
    </message>
    <message>
        <source>Pin Ghost</source>
        <translation>Fijar fantasma</translation>
    </message>
    <message>
        <source>Keeps this frame&apos;s pose in view, in every clip.</source>
        <translation>Mantiene a la vista la pose de este fotograma, en todos los clips.</translation>
    </message>
    <message>
        <source>Unpin Ghosts</source>
        <translation>Soltar fantasmas</translation>
    </message>
    <message>
        <source>Removes every pinned ghost.</source>
        <translation>Quita todos los fantasmas fijados.</translation>
    </message>
    <message>
        <source>No ghost is pinned.</source>
        <translation>No hay ningún fantasma fijado.</translation>
    </message>
    <message>
        <source>Drag Tool</source>
        <translation>Herramienta Arrastrar</translation>
    </message>
    <message>
        <source>Drag any joint, and the chain above it follows. It also drags the keys of a trail.</source>
        <translation>Arrastre un hueso y la cadena superior lo sigue. También arrastra las claves de una estela.</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Estelas</translation>
    </message>
    <message>
        <source>Shows the selection&apos;s path. The Drag tool moves its keys.</source>
        <translation>Muestra la trayectoria de la selección. La herramienta Arrastrar mueve sus claves.</translation>
    </message>
    <message>
        <source>Pin Trail on a Point</source>
        <translation>Fijar estela en un punto</translation>
    </message>
    <message>
        <source>Then click any point of a mesh, such as a sword&apos;s tip.</source>
        <translation>Luego haga clic en un punto de una malla, como la punta de una espada.</translation>
    </message>
    <message>
        <source>Pin Trail</source>
        <translation>Fijar estela</translation>
    </message>
    <message>
        <source>Keeps the selection&apos;s path in view, whatever is selected.</source>
        <translation>Mantiene a la vista la trayectoria de la selección, se seleccione lo que se seleccione.</translation>
    </message>
    <message>
        <source>Unpin Trails</source>
        <translation>Soltar estelas</translation>
    </message>
    <message>
        <source>Removes the selection&apos;s pinned trails or, if it has none, all.</source>
        <translation>Quita las estelas fijadas de la selección o, si no tiene, todas.</translation>
    </message>
    <message>
        <source>No trail is pinned.</source>
        <translation>No hay ninguna estela fijada.</translation>
    </message>
    <message>
        <source>Pins a ghost of another clip, which plays along with this one.</source>
        <translation>Fija el fantasma de otro clip, que se reproduce a la par que este.</translation>
    </message>
    <message>
        <source>Of a clip…</source>
        <translation>De un clip…</translation>
    </message>
</context>
<context>
    <name>sinew::Viewport</name>
    <message>
        <source>Meshes cannot be drawn, because this computer does not offer OpenGL 3.3.
Update the graphics driver. Opening, saving and exporting still work.</source>
        <translation>No se pueden dibujar las mallas porque este equipo no ofrece OpenGL 3.3.
Actualice el controlador gráfico. Aún puede abrir, guardar y exportar.</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>Vista 3D</translation>
    </message>
    <message>
        <source>Middle drag: orbit · Shift+middle: pan</source>
        <translation>Arrastre central: orbitar · Mayús+central: desplazar</translation>
    </message>
    <message>
        <source>Alt+drag: orbit · Alt+middle: pan</source>
        <translation>Alt+arrastrar: orbitar · Alt+central: desplazar</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Ortográfica</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>Perspectiva</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>Lado izquierdo</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>Lado derecho</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Superior</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Inferior</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Frontal</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Posterior</translation>
    </message>
    <message>
        <source>%1 · grid %L2 m</source>
        <translation>%1 · cuadrícula de %L2 m</translation>
    </message>
    <message>
        <source>Drop a model here, or press %1 to open one.</source>
        <translation>Suelte aquí un modelo o pulse %1 para abrir uno.</translation>
    </message>
</context>
<context>
    <name>sinew::WeightLane</name>
    <message>
        <source>Weight keys</source>
        <translation>Claves del peso</translation>
    </message>
    <message>
        <source>The layer&apos;s weight through the clip. Click a key to go to it.</source>
        <translation>El peso de la capa a lo largo del clip. Haga clic en una clave para ir a ella.</translation>
    </message>
</context>
</TS>
