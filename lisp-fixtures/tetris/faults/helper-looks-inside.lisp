;;; TAB-12 resultado: its helper reads the rows with AREF.

(defun remove-full-rows! (board)
  (loop for row from +top-row+ downto 0
        when (loop for column below +columns+ always (aref board row column))
          do (tabuleiro-remove-linha! board row)
          and count t))
