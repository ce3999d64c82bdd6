;;; XML: POK-10 and POK-11. A long text is compared an excerpt at a time, so that feedback can
;;; show the part that differs.

(case xml-of-one-pokemon :clause pok-10
  :says "The elements come in order, with both types and no white space."
  (setf xml (cria-bs '(("Owl" 20 55 55 30 25 40 35 2 16 nil))))
  (expect (excerpt xml 0 52) "<?xml version=\"1.0\" encoding=\"utf-8\"?><battle_state>")
  (expect (excerpt xml 52 94) "<pokemon><name>Owl</name><level>20</level>")
  (expect (excerpt xml 94 144) "<attributes><health>55</health><attack>30</attack>")
  (expect (excerpt xml 144 182) "<defense>25</defense><speed>40</speed>")
  (expect (excerpt xml 182 216) "<special>35</special></attributes>")
  (expect (excerpt xml 216) "<type>2</type><type>16</type></pokemon></battle_state>"))

(case xml-of-moves :clause pok-10
  :says "Each move has an attacks of its own, with its id, and power before accuracy."
  (setf xml (cria-bs '(("Owl" 20 55 55 30 25 40 35 2 16 (("Peck" 2 95 35 30) ("Hoot" 13 80 60 0))))))
  (expect (excerpt xml 245 295) "<attacks><id>1</id><name>Peck</name><type>2</type>")
  (expect (excerpt xml 295 335) "<power>35</power><accuracy>95</accuracy>")
  (expect (excerpt xml 335 376) "<power_points>30</power_points></attacks>")
  (expect (excerpt xml 376 427) "<attacks><id>2</id><name>Hoot</name><type>13</type>")
  (expect (excerpt xml 427 467) "<power>60</power><accuracy>80</accuracy>")
  (expect (excerpt xml 467)
          "<power_points>0</power_points></attacks></pokemon></battle_state>"))

(case xml-of-two-pokemon :clause pok-10
  :says "Two Pokemon keep their order, and health is the current HP."
  (setf xml (cria-bs (list '("Owl" 20 55 55 30 25 40 35 2 16 nil) (pokemon :nome "B" :hp 0))))
  (expect (excerpt xml 245 295) "</pokemon><pokemon><name>B</name><level>20</level>")
  (expect (excerpt xml 295 325) "<attributes><health>0</health>"))

(case xml-escapes :clause pok-10
  :says "In a name, &, < and > are escaped, each once."
  (setf xml (cria-bs (list (pokemon :nome "<R&B>"))))
  (expect (excerpt xml 52 89) "<pokemon><name>&lt;R&amp;B&gt;</name>"))

(case xml-of-none-or-three :clause pok-10
  :says "A state has one Pokemon or two. Any other number is an error."
  (expect (stringp (cria-bs (list (pokemon) (pokemon)))) t)
  (expect-error (cria-bs nil))
  (expect-error (cria-bs (list (pokemon) (pokemon) (pokemon)))))

(case state-with-moves :clause pok-11
  :says "A move's power is before its accuracy in XML, and after it in the list."
  (setf xml (battle-state
             "<pokemon><name>Owl</name><level>20</level>"
             "<attributes><health>55</health><attack>30</attack><defense>25</defense>"
             "<speed>40</speed><special>35</special></attributes>"
             "<type>2</type><type>13</type>"
             "<attacks><id>1</id><name>Peck</name><type>2</type><power>35</power>"
             "<accuracy>95</accuracy><power_points>30</power_points></attacks>"
             "<attacks><id>2</id><name>Hoot</name><type>13</type><power>60</power>"
             "<accuracy>80</accuracy><power_points>0</power_points></attacks></pokemon>"))
  (expect (le-bs xml) (("Owl" 20 55 55 30 25 40 35 2 13 (("Peck" 2 95 35 30) ("Hoot" 13 80 60 0))))))

(case state-of-two :clause pok-11
  :says "Two Pokemon keep their order. Health may be 0, and is also the maximum HP."
  (setf xml (battle-state
             "<pokemon><name>Owl</name><level>20</level>"
             "<attributes><health>55</health><attack>30</attack><defense>25</defense>"
             "<speed>40</speed><special>35</special></attributes>"
             "<type>2</type><type>16</type></pokemon>"
             "<pokemon><name>Crow</name><level>20</level>"
             "<attributes><health>0</health><attack>30</attack><defense>25</defense>"
             "<speed>40</speed><special>35</special></attributes>"
             "<type>2</type><type>16</type></pokemon>"))
  (expect (le-bs xml) (("Owl" 20 55 55 30 25 40 35 2 16 nil) ("Crow" 20 0 0 30 25 40 35 2 16 nil))))

(case state-with-white-space :clause pok-11
  :says "There may be white space between elements."
  (setf xml (battle-state
             (lines "" "<pokemon>" "  <name>Barn Owl</name> <level>20</level>" "  <attributes>"
                    "    <health>55</health> <attack>30</attack> <defense>25</defense>"
                    "    <speed>40</speed> <special>35</special>" "  </attributes>"
                    "  <type>2</type> <type>16</type>" "</pokemon>")))
  (expect (le-bs xml) (("Barn Owl" 20 55 55 30 25 40 35 2 16 nil))))

(case state-with-one-type :clause pok-11
  :says "After a lone type the second is Blank, and not that of the first move."
  (setf xml (battle-state
             "<pokemon><name>Owl</name><level>20</level>"
             "<attributes><health>55</health><attack>30</attack><defense>25</defense>"
             "<speed>40</speed><special>35</special></attributes>"
             "<type>2</type>"
             "<attacks><id>1</id><name>Hoot</name><type>13</type><power>60</power>"
             "<accuracy>80</accuracy><power_points>5</power_points></attacks></pokemon>"))
  (expect (le-bs xml) (("Owl" 20 55 55 30 25 40 35 2 16 (("Hoot" 13 80 60 5))))))

(case state-with-one-attacks :clause pok-11
  :says "All the moves may be inside one attacks."
  (setf xml (battle-state
             "<pokemon><name>Owl</name><level>20</level>"
             "<attributes><health>55</health><attack>30</attack><defense>25</defense>"
             "<speed>40</speed><special>35</special></attributes>"
             "<type>2</type><type>16</type>"
             "<attacks><id>1</id><name>Peck</name><type>2</type><power>35</power>"
             "<accuracy>95</accuracy><power_points>30</power_points>"
             "<id>2</id><name>Hoot</name><type>13</type><power>60</power>"
             "<accuracy>80</accuracy><power_points>5</power_points></attacks></pokemon>"))
  (expect (le-bs xml) (("Owl" 20 55 55 30 25 40 35 2 16 (("Peck" 2 95 35 30) ("Hoot" 13 80 60 5))))))

(case state-with-escapes :clause pok-11
  :says "Escapes in a name are undone, each once."
  (setf xml (battle-state
             "<pokemon><name>&lt;R&amp;B&gt; &amp;lt;</name><level>20</level>"
             "<attributes><health>55</health><attack>30</attack><defense>25</defense>"
             "<speed>40</speed><special>35</special></attributes>"
             "<type>2</type><type>16</type></pokemon>"))
  (expect (first (first (le-bs xml))) "<R&B> &lt;"))

(case broken-state :clause pok-11
  :says "A text that is no battle_state of one or two whole Pokemon is an error."
  (setf owl (concatenate 'string
                         "<pokemon><name>Owl</name><level>20</level>"
                         "<attributes><health>55</health><attack>30</attack><defense>25</defense>"
                         "<speed>40</speed><special>35</special></attributes>"
                         "<type>2</type><type>16</type></pokemon>"))
  (expect (length (le-bs (battle-state owl))) 1)
  (expect-error (le-bs "Owl"))
  (expect-error (le-bs (excerpt (battle-state owl) 0 150)))
  (expect-error (le-bs (battle-state)))
  (expect-error (le-bs (battle-state owl owl owl)))
  (expect-error (le-bs (battle-state "<pokemon><name>Owl</name></pokemon>"))))
