<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.lightsout.game</id>
  <name>Lights Out</name>
  <summary>Switch off every light</summary>
  <summary xml:lang="ar">أطفئ كل الأضواء</summary>
  <summary xml:lang="de">Mach alle Lichter aus</summary>
  <summary xml:lang="es">Apaga todas las luces</summary>
  <summary xml:lang="ja">ライトをすべて消しましょう</summary>
  <summary xml:lang="pt_BR">Apague todas as luzes</summary>
  <summary xml:lang="zh_CN">熄灭所有的灯</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Pressing a tile flips it and its neighbours. Leave the board dark in as few presses as you can. Every board has a par, the fewest presses that clear it, and your scores are kept on your own machine.</p>
    <p xml:lang="ar">ضغط بلاطة يقلبها هي وجاراتها. أطفئ اللوحة بأقل ما تستطيع من الضغطات. لكل لوحة عدد أمثل، هو أقل عدد من الضغطات يحلها، ودرجاتك تُحفظ على جهازك.</p>
    <p xml:lang="de">Drückst du ein Feld, schaltet es samt seinen Nachbarn um. Mach das Brett mit möglichst wenigen Zügen dunkel. Jedes Brett hat ein Par, die Mindestzahl an Zügen, und deine Ergebnisse bleiben auf deinem Gerät.</p>
    <p xml:lang="es">Al pulsar una casilla, se invierten ella y sus vecinas. Deja el tablero apagado con el menor número posible de jugadas. Cada tablero indica su mínimo, las jugadas justas para resolverlo, y tus puntuaciones se guardan en tu propio equipo.</p>
    <p xml:lang="ja">タイルを押すと、そのタイルと周囲が反転します。できるだけ少ない手数で、盤面をすべて消灯させましょう。どの盤面にも、クリアできる最少の手数「パー」があります。スコアはお使いの端末に保存されます。</p>
    <p xml:lang="pt_BR">Apertar uma casa inverte essa casa e as vizinhas. Deixe o tabuleiro apagado com o menor número possível de jogadas. Cada tabuleiro mostra o mínimo de jogadas que o resolve, e suas pontuações ficam no seu próprio computador.</p>
    <p xml:lang="zh_CN">按一个方块，它和相邻的方块都会翻转。用尽量少的步数让棋盘全灭。每个棋盘都有一个标杆，即解开它的最少步数。你的成绩只保存在自己的设备上。</p>
    <ul>
      <li>Three difficulties, 208 levels and a daily board</li>
      <li xml:lang="ar">ثلاثة أوضاع للصعوبة و208 مستويات ولوحة يومية</li>
      <li xml:lang="de">Drei Schwierigkeiten, 208 Level und ein Tagesbrett</li>
      <li xml:lang="es">Tres dificultades, 208 niveles y un tablero diario</li>
      <li xml:lang="ja">3つの難易度、208のレベル、毎日のデイリー盤面</li>
      <li xml:lang="pt_BR">Três dificuldades, 208 níveis e um tabuleiro diário</li>
      <li xml:lang="zh_CN">三种难度、208个关卡，还有每日棋盘</li>
      <li>Hints, a coach, and nine lessons that go from one press to par and linear algebra</li>
      <li xml:lang="ar">تلميحات ومدرّب وتسعة دروس تأخذك من ضغطة واحدة إلى العدد الأمثل والجبر الخطي</li>
      <li xml:lang="de">Tipps, ein Coach und neun Lektionen, vom ersten Zug bis zu Par und linearer Algebra</li>
      <li xml:lang="es">Pistas, una guía y nueve lecciones que van de la primera jugada al mínimo y al álgebra lineal</li>
      <li xml:lang="ja">ヒント、コーチ、そして最初の1手からパーと線形代数まで学べる9つのレッスン</li>
      <li xml:lang="pt_BR">Dicas, um guia e nove lições que vão da primeira jogada ao mínimo e à álgebra linear</li>
      <li xml:lang="zh_CN">提示、教练和九节课程，从按第一下讲到标杆和线性代数</li>
      <li>A solver for boards from other games</li>
      <li xml:lang="ar">حلّال للوحات من ألعاب أخرى</li>
      <li xml:lang="de">Ein Löser für Bretter aus anderen Spielen</li>
      <li xml:lang="es">Un solucionador para tableros de otros juegos</li>
      <li xml:lang="ja">ほかのゲームの盤面も解けるソルバー</li>
      <li xml:lang="pt_BR">Um solucionador para tabuleiros de outros jogos</li>
      <li xml:lang="zh_CN">求解器，可解其他游戏里的棋盘</li>
    </ul>
    <p>The whole game can be played by keyboard, mouse, touch or screen reader.</p>
    <p xml:lang="ar">يمكن لعب اللعبة كلها بلوحة المفاتيح أو الفأرة أو اللمس أو قارئ الشاشة.</p>
    <p xml:lang="de">Das ganze Spiel lässt sich mit Tastatur, Maus, Touch oder Screenreader spielen.</p>
    <p xml:lang="es">Todo el juego se puede usar con teclado, ratón, pantalla táctil o lector de pantalla.</p>
    <p xml:lang="ja">ゲーム全体を、キーボード、マウス、タッチ、スクリーンリーダーで遊べます。</p>
    <p xml:lang="pt_BR">Dá para jogar tudo com teclado, mouse, toque ou leitor de tela.</p>
    <p xml:lang="zh_CN">整个游戏都可以用键盘、鼠标、触屏或屏幕阅读器来玩。</p>
  </description>
  <developer id="org.lightsout">
    <name>The Lights Out contributors</name>
  </developer>
  <url type="homepage">@HOMEPAGE@</url>
  <screenshots>
    <screenshot type="default">
      <caption>A Hard board in the dark theme</caption>
      <caption xml:lang="ar">لوحة من وضع «صعب» بالمظهر الداكن</caption>
      <caption xml:lang="de">Ein Brett im Modus Schwer, im dunklen Design</caption>
      <caption xml:lang="es">Un tablero del modo Difícil con el tema oscuro</caption>
      <caption xml:lang="ja">ダークテーマで表示した「むずかしい」の盤面</caption>
      <caption xml:lang="pt_BR">Um tabuleiro do modo Difícil no tema escuro</caption>
      <caption xml:lang="zh_CN">深色主题下的困难棋盘</caption>
      <image>@HOMEPAGE@/raw/@COMMIT@/docs/images/play.png</image>
    </screenshot>
  </screenshots>
  <launchable type="desktop-id">lights-out.desktop</launchable>
  <provides>
    <binary>lights-out</binary>
    <binary>lights-out-cli</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
