office-picture-round = Round { $round }: the Boss is at { $boss } on the happiness track
office-picture-employee = { $number } { $name } ({ $place }): happiness { $happiness }, score { $score }{ $down ->
        [yes] , knocked down
       *[no] {""}
    }
office-picture-project = { $name }: team { $team }; needs { $signatures }
office-picture-consultant = Consultant: { $name }
office-picture-closed = Closed: { $name }
office-picture-memo = In hand: { $name }
