card "Stomping Ground" { type = "Land - Mountain Forest", enters_tapped(2) }
