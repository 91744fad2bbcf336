name: {en: Vehicle, es: Vehículo, fr: Véhicule}
